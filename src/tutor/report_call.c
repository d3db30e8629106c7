#include <string.h>

#include "common/colour.h"
#include "src/tutor/c_text.h"
#include "src/tutor/report.h"

enum { MOST_INLINE_BYTES = 24 };

// "returned 3" or, for a long value, "returned" and then lines of its own. The text
// that follows goes on from wherever this ends.
static void add_value(const char *words, const char *colour, const char *value,
                      text *out) {
    if (strlen(value) <= MOST_INLINE_BYTES) {
        text_printf(out, "%s %s%s" PLAIN ".", words, colour, value);
        return;
    }
    text_printf(out, "%s\n%s", words, colour);
    text_add_c_folded(out, value, 6);
    text_add(out, PLAIN " ");
}

static void add_outputs(const json_t *outputs, const char *colour, text *out) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)outputs, name, value) {
        text line = {0};
        text_printf(&line, "%s = %s", name, json_string_value(value));
        text_add(out, colour);
        text_add_c_folded(out, line.data, 6);
        text_add(out, PLAIN);
        text_free(&line);
    }
}

static void end_line(text *out) {
    text_cut(out, out->length - string_ends(out->data, " "));
    if (!string_ends(out->data, "\n" PLAIN) && !string_ends(out->data, "\n"))
        text_add(out, "\n");
}

static void add_results(const json_t *verdict, text *out) {
    const char *returned = json_text_at(verdict, "returned");
    const char *wanted = json_text_at(verdict, "should_return");
    const json_t *left = json_at(verdict, "left"),
                 *wanted_left = json_at(verdict, "should_leave");
    if (!json_is_true(json_at(verdict, "call_returned")))
        text_add(out, "  and was stopped before it returned.");
    else if (returned)
        add_value("  and returned", wanted ? RED : "", returned, out);
    if (wanted)
        add_value(" It should return", GREEN, wanted, out);
    if (json_object_size(left)) {
        text_add(out, returned ? " It left\n" : "  and left\n");
        add_outputs(left, json_object_size(wanted_left) ? RED : "", out);
    }
    if (json_object_size(wanted_left)) {
        text_add(out, "  It should leave\n");
        add_outputs(wanted_left, GREEN, out);
    }
    end_line(out);
}

void report_call(const json_t *verdict, const char *whose, text *out) {
    if (!json_at(verdict, "call"))
        return;
    const json_t *earlier = json_at(verdict, "earlier_calls");
    long long number = json_integer_at(verdict, "call_number");
    long long count = json_integer_at(verdict, "call_count");
    if (json_array_size(earlier)) {
        text_add(out, "  After these calls (any on other objects are left out)\n");
        for (size_t i = 0; i < json_array_size(earlier); i++)
            text_add_c_folded(out, json_string_value(json_array_get(earlier, i)), 6);
        text_printf(out, "  %c%s was called as\n", *whose - 'A' + 'a', whose + 1);
    } else if (!count && !json_is_true(json_at(verdict, "call_is_wrong"))) {
        text_printf(out, "  %s was called many times on this case, first as\n", whose);
    } else if (count > 1 && !json_is_true(json_at(verdict, "call_is_wrong"))) {
        text_printf(out, "  %s was called %lld times on this case, %s as\n", whose,
                    count, number == 1 ? "first" : "once");
    } else if (number > 1) {
        text_printf(out, "  Call %lld is the first that went wrong. %s was called as\n",
                    number, whose);
    } else {
        text_printf(out, "  %s was called as\n", whose);
    }
    text_add(out, BOLD);
    text_add_c_folded(out, json_text_at(verdict, "call"), 6);
    text_add(out, PLAIN);
    add_results(verdict, out);
    text_add(out, "\n");
}
