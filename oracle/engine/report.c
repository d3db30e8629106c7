#include "oracle/engine/report.h"

#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "oracle/engine/explain.h"
#include "oracle/engine/json.h"

enum { MOST_VALUE_BYTES = 120, MOST_PRINTED_LINES = 10 };

// Breaks a long value after a comma. Gives the column that it ends at.
static size_t add_folded(const char *value, size_t column, size_t indent, text *out) {
    for (bool first = true; *value; first = false) {
        const char *seam = strstr(value, "},");
        seam = seam ? seam : strstr(value, "],");
        size_t length = seam ? (size_t)(seam - value) + 2 : strlen(value);
        length = length + indent > PAGE_COLUMNS ? strcspn(value, ",") + 1 : length;
        char *part = must_copy_part(value, strnlen(value, length));
        if (!first && column + string_width(part) > PAGE_COLUMNS) {
            text_printf(out, "\n%*s", (int)indent, "");
            column = indent;
        }
        text_add(out, part);
        column += string_width(part);
        value += strlen(part);
        free(part);
    }
    return column;
}

// Writes "name = value" for each field, going on from `column`.
static void add_fields(const json_t *object, size_t column, size_t indent, size_t most,
                       text *out) {
    const char *name = NULL;
    json_t *value = NULL;
    bool first = true;
    json_object_foreach((json_t *)object, name, value) {
        text one = {0};
        text_add_printable(&one, name, strlen(name), 40);
        text_add(&one, " = ");
        text_add_value(&one, value, most);
        if (!first && column + 3 + string_width(one.data) > PAGE_COLUMNS) {
            text_printf(out, "\n%*s", (int)indent, "");
            column = indent;
        } else if (!first) {
            text_add(out, "   ");
            column += 3;
        }
        column = add_folded(one.data, column, indent + 2, out);
        first = false;
        text_free(&one);
    }
    text_add(out, first ? "(no fields)\n" : "\n");
}

void report_question(const json_t *question, const json_t *hidden, size_t indent,
                     text *out) {
    json_t *fields = json_object();
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)question, name, value) {
        if (!string_lists("op,expect,class,seed,id,note", name) &&
            !json_object_get(hidden, name))
            json_object_set(fields, name, value);
    }
    text_repeat(out, " ", indent);
    add_fields(fields, indent, indent, 600, out);
    json_decref(fields);
}

static bool is_long(const json_t *value) {
    return json_dumpb(value, NULL, 0, JSON_COMPACT | JSON_ENCODE_ANY) >
           2UL * MOST_VALUE_BYTES;
}

static void add_answer(const json_t *answer, size_t column, size_t most, text *out) {
    const char *error = json_string_value(json_object_get(answer, "error"));
    if (!error) {
        add_fields(answer, column, column, most, out);
        return;
    }
    text printable = {0};
    text_add_printable(&printable, error, strlen(error), 4UL * MOST_VALUE_BYTES);
    text_add(out, "no answer, but an error:\n");
    text_add_wrapped(out, text_string(&printable), column);
    text_free(&printable);
}

// The part of an answer that is worth a reader's time, for json_decref().
static json_t *worth_showing(const test_plan *plan, const json_t *answer) {
    if (json_object_get(answer, "error"))
        return json_incref((json_t *)answer);
    json_t *kept = rules_keep(&plan->rules, answer), *value = NULL;
    const char *name = NULL;
    json_object_foreach(kept, name, value) {
        if (plan->op->unordered && json_is_array(value))
            json_object_set_new(kept, name,
                                json_sprintf("%zu of them", json_array_size(value)));
    }
    return kept;
}

void report_answer(const char *label, const test_plan *plan, const json_t *answer,
                   text *out) {
    json_t *shown = worth_showing(plan, answer);
    text_add(out, label);
    add_answer(shown, strlen(label), 2UL * MOST_VALUE_BYTES, out);
    json_decref(shown);
}

void report_answers(const test_plan *plan, const failure *shown, text *out) {
    const json_t *actual = shown->outcome.answer;
    json_t *expected = worth_showing(plan, shown->test.expected);
    json_t *given = worth_showing(plan, actual);
    text place = {0};
    // Two long answers cut short could look the same, so show where they differ.
    if (actual && is_long(expected) && !plan->op->compare &&
        !compare_within(expected, actual, &plan->rules, "", &place) &&
        value_at(actual, place.data)) {
        json_t *whole[] = {expected, given};
        char *name = path_for_reader(place.data);
        expected = json_pack("{sO}", name, value_at(whole[0], place.data));
        given = json_pack("{sO}", name, value_at(actual, place.data));
        free(name);
        json_decref(whole[0]);
        json_decref(whole[1]);
    }
    size_t most = is_long(expected) ? MOST_VALUE_BYTES / 2 - 12 : 2 * MOST_VALUE_BYTES;
    text_add(out, "  " GREEN "expected" PLAIN "   ");
    add_fields(expected, 13, 13, most, out);
    text_add(out, "  " RED "yours" PLAIN "      ");
    if (actual)
        add_answer(given, 13, most, out);
    else
        text_printf(out, "no answer (%s)\n", shown->outcome.fault);
    text_free(&place);
    json_decref(expected);
    json_decref(given);
}

void report_printed(const char *printed, text *out) {
    text_add(out, "  On this case your code printed:\n");
    for (size_t lines = 0; *printed; lines++) {
        size_t length = strcspn(printed, "\n");
        if (lines == MOST_PRINTED_LINES) {
            text_add(out, FAINT "      … and more" PLAIN "\n");
            return;
        }
        text_add(out, "      ");
        text_add_printable(out, printed, length, 2UL * PAGE_COLUMNS);
        text_add(out, "\n");
        printed += length + (printed[length] == '\n');
    }
}

void report_picture(const test_plan *plan, const failure *shown, const char *svg_path,
                    text *out) {
    text picture = {0};
    if (shown->outcome.fault)
        return;
    report_sketch(plan->op, &shown->test, shown->outcome.answer, &picture);
    if (picture.length) {
        text_add_indented(out, picture.data, 6);
        text_add(out, "\n");
    } else if (svg_path && plan->op->draw) {
        report_svg(plan->op, &shown->test, shown->outcome.answer, &picture);
        if (file_update(svg_path, text_string(&picture), picture.length))
            text_printf(out, "  A picture, for a browser: %s\n\n", svg_path);
    }
    text_free(&picture);
}

void report_fault(const outcome *seen, text *out) {
    if (seen->place)
        text_printf(out, "  " BOLD "%s:" PLAIN "\n", seen->place);
    text_add_wrapped(out, seen->story, 2);
    text_add(out, "\n");
}

void report_case(const test_plan *plan, const failure *shown, text *out) {
    if (shown->test.class)
        text_printf(out, "  %s case (class \"%s\"):\n",
                    shown->shrunk ? "Smallest failing" : "Failing",
                    shown->test.class->name);
    else
        text_add(out, "  Failing case:\n");
    report_question(shown->test.question, plan->with, 6, out);
    text_add(out, "\n");
}

void report_steps(const test_plan *plan, const failure *shown, text *out) {
    if (shown->outcome.fault)
        return;
    text why = {0};
    plan_accepts(plan, &shown->test, shown->outcome.answer, &why);
    bool by_field = (!why.length || !is_long(shown->test.expected)) &&
                    !json_object_get(shown->outcome.answer, "error");
    explain_failure(plan, shown, by_field, out);
    text_add(out, "\n");
    text_free(&why);
}

void report_failure(const test_plan *plan, const failure *shown, const char *svg_path,
                    text *out) {
    report_case(plan, shown, out);
    if (shown->outcome.fault)
        report_fault(&shown->outcome, out);
    report_picture(plan, shown, svg_path, out);
    report_steps(plan, shown, out);
    report_answers(plan, shown, out);
    report_remarks(plan, shown, out);
}

void report_remarks(const test_plan *plan, const failure *shown, text *out) {
    text why = {0};
    if (shown->outcome.answer)
        plan_accepts(plan, &shown->test, shown->outcome.answer, &why);
    if (why.length) {
        text_add(out, "\n");
        text_add_wrapped(out, why.data, 2);
    }
    if (shown->only_in_sequence)
        text_add(
            out,
            "\n  This case passes when it is asked alone, and fails after others.\n"
            "  Does a static or global variable keep its value between calls?\n");
    if (shown->outcome.printed && *shown->outcome.printed) {
        text_add(out, "\n");
        report_printed(shown->outcome.printed, out);
    }
    text_free(&why);
}

void report_classes(const json_t *classes, text *out) {
    strings cells = {0}, signs = {0};
    size_t width = 0;
    for (size_t i = 0; i < json_array_size(classes); i++) {
        const json_t *class = json_array_get(classes, i);
        long long asked = json_integer_at(class, "asked");
        long long passed = json_integer_at(class, "passed");
        strings_add(&signs, !asked            ? FAINT "-"
                            : passed == asked ? GREEN "✓" PLAIN
                                              : RED "✗");
        strings_addf(&cells, passed == asked ? "%s" : "%s %lld/%lld",
                     json_text_at(class, "name"), passed, asked);
        width = strlen(cells.items[i]) > width ? strlen(cells.items[i]) : width;
    }
    size_t across = width + 4 < PAGE_COLUMNS ? PAGE_COLUMNS / (width + 4) : 1;
    for (size_t i = 0; i < cells.count; i++) {
        bool last = (i + 1) % across == 0 || i + 1 == cells.count;
        text_printf(out, "  %s %-*s" PLAIN "%s", signs.items[i], last ? 0 : (int)width,
                    cells.items[i], last ? "\n" : "");
    }
    strings_free(&cells);
    strings_free(&signs);
}
