#include "oracle/engine/subject.h"

#include <stdlib.h>
#include <string.h>

outcome subject_ask_one(subject *self, const json_t *question, run_mode mode) {
    json_t *questions = json_pack("[O]", question);
    if (self->prefetch)
        self->prefetch(self, questions, mode);
    outcome seen = self->ask(self, question, 0, mode);
    json_decref(questions);
    return seen;
}

bool outcome_hangs(const outcome *seen) {
    return seen->fault && strcmp(seen->fault, FAULT_HANG) == 0;
}

static char *copy(const char *string) {
    return string ? must_copy(string) : NULL;
}

outcome outcome_copy(const outcome *seen) {
    return (outcome){.answer = json_incref(seen->answer),
                     .fault = copy(seen->fault),
                     .story = copy(seen->story),
                     .place = copy(seen->place),
                     .printed = copy(seen->printed),
                     .final = seen->final,
                     .events = json_incref(seen->events)};
}

void outcome_free(outcome *seen) {
    json_decref(seen->answer);
    json_decref(seen->events);
    free(seen->fault);
    free(seen->story);
    free(seen->place);
    free(seen->printed);
    *seen = (outcome){0};
}
