#include "src/why/overflow.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/engine/json.h"

static int own_line(const block *code, const char *place) {
    const char *file = pooled("%s:", code->path);
    if (!place || !string_starts(place, file))
        return 0;
    int line = (int)strtol(place + strlen(file), NULL, 10);
    return line > code->line && line < code->closing_line ? line : 0;
}

// Only the first fault is traced, since each costs a new process.
static int first_overflow(const inquiry *asked, subject *code, const batch *usual) {
    for (const test_case *test = usual->tests; test < usual->tests + usual->count;
         test++) {
        if (!trial_case_of(test).large)
            continue;
        outcome seen = subject_ask_one(code, test->question, RUN_NORMAL);
        bool stopped = seen.fault != NULL;
        outcome_free(&seen);
        if (!stopped)
            continue;
        seen = subject_ask_one(code, test->question, RUN_TRACED);
        bool overflows = seen.fault && strcmp(seen.fault, "overflow") == 0;
        int line = overflows ? own_line(asked->code, seen.place) : 0;
        outcome_free(&seen);
        return line;
    }
    return 0;
}

int find_overflow(const inquiry *asked, const json_t *verdict) {
    const json_t *classes = json_at(verdict, "classes");
    bool overflows = false;
    for (size_t i = 0; i < json_array_size(classes); i++)
        overflows |= json_text_is(json_array_get(classes, i), "fault", "overflow");
    if (!overflows)
        return 0;
    batch usual = batch_make(asked->plan, 0);
    runner_client own = runner_client_open(asked->grader, asked->exercise->name);
    int line = first_overflow(asked, &own.subject, &usual);
    runner_client_close(&own);
    batch_free(&usual);
    return line;
}
