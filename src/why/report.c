// The report, for a terminal.
#include "src/tutor/report.h"

#include "common/colour.h"
#include "oracle/engine/json.h"
#include "src/why/trace.h"
#include "src/why/why.h"

enum { SCREEN_LINES = 40, LEAST_TRACE_LINES = 16, MOST_SUSPECTS = 4 };

void why_write_edit(const json_t *report, text *out) {
    const json_t *lines = json_at(report, "edit");
    for (size_t i = 0; i < json_array_size(lines); i++) {
        const json_t *one = json_array_get(lines, i);
        text_printf(out, "  %4lld " RED "- %s" PLAIN "\n", json_integer_at(one, "line"),
                    json_text_at(one, "old"));
        if (json_string_length(json_at(one, "new")))
            text_printf(out, "       " GREEN "+ %s" PLAIN "\n",
                        json_text_at(one, "new"));
    }
    text_add(
        out,
        "  A search found this, so there may be a neater way. See why it works.\n");
}

static void write_suspects(const json_t *report, bool with_edit, text *out) {
    const json_t *suspects = json_at(report, "suspects");
    size_t count = json_array_size(suspects);
    for (size_t i = 0; i < count && i < MOST_SUSPECTS; i++) {
        const json_t *one = json_array_get(suspects, i);
        text_printf(out, BOLD "%s:%lld: %s" PLAIN "\n      %s\n",
                    json_text_at(report, "path"), json_integer_at(one, "line"),
                    json_text_at(one, "reason"), json_text_at(one, "text"));
    }
    if (count > MOST_SUSPECTS)
        text_printf(out, "  And %zu more like them.\n", count - MOST_SUSPECTS);
    if (!json_at(report, "edit"))
        return;
    const char *left = json_text_at(report, "mistake_left");
    const char *edits = count > 1 ? "small edits there" : "a small edit there";
    const char *result = "passes every case.";
    if (left)
        result = pooled("still has one fault, a known mistake: %s.", left);
    else if (!json_is_true(json_at(report, "edit_is_enough")))
        result = "passes every case whose numbers are small. Large ones still fail, so "
                 "there is more to mend.";
    text_add_wrapped(
        out,
        pooled("With %s, your code %s", count ? edits : "a little mending", result), 2);
    if (with_edit)
        why_write_edit(report, out);
    else
        text_printf(out,
                    "  Try to find %s first. To be shown: make why EX=%s SHOW=edit\n",
                    count > 1 ? "them"
                    : count   ? "it"
                              : "the fault",
                    json_text_at(report, "exercise"));
}

static size_t count_lines(const text *from) {
    size_t lines = 0;
    for (size_t i = 0; i < from->length; i++)
        lines += from->data[i] == '\n';
    return lines;
}

void why_write(const course *course, const json_t *report, bool with_edit, text *out) {
    const json_t *verdict = json_at(report, "verdict"),
                 *steps = json_at(report, "trace");
    text_printf(out, BOLD "%s:%lld: %s" PLAIN ": %s\n\n", json_text_at(report, "path"),
                json_integer_at(verdict, "line"), json_text_at(report, "exercise"),
                json_text_at(verdict, "summary"));
    if (json_array_size(steps) && json_at(verdict, "call")) {
        report_call(verdict, "Your function", out);
        report_what_is_wrong(course, verdict, out);
    } else if (!verdict_is(verdict, "error") && !verdict_is(verdict, "passed")) {
        report_body(course, verdict, out);
    }

    text ending = {0};
    if (json_at(verdict, "mistake_title") && json_array_size(steps)) {
        text_add(&ending, YELLOW);
        text_add_wrapped(&ending,
                         pooled("It behaves like a known mistake: %s.",
                                json_text_at(verdict, "mistake_title")),
                         2);
        text_add(&ending, PLAIN);
    }
    write_suspects(report, with_edit, &ending);
    if (json_at(report, "note"))
        text_add_wrapped(&ending, json_text_at(report, "note"), 2);
    if (json_array_size(steps)) {
        size_t used = count_lines(out) + count_lines(&ending) + 1;
        trace_write(steps,
                    used + LEAST_TRACE_LINES < SCREEN_LINES ? SCREEN_LINES - used
                                                            : LEAST_TRACE_LINES,
                    out);
        text_add(out, ending.length ? "\n" : "");
    }
    text_add(out, text_string(&ending));
    text_free(&ending);
}
