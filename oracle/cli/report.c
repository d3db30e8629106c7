// The judge's verdict in words.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "oracle/cli/verdict.h"
#include "oracle/engine/report.h"
#include "oracle/engine/result.h"
#include "oracle/float/compare.h"

PRINTF_LIKE(2, 3)
static void add_paragraph(text *out, const char *format, ...) {
    text prose = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&prose, format, arguments);
    va_end(arguments);
    text_add_wrapped(out, prose.data, 2);
    text_free(&prose);
}

static void add_kind(const json_t *verdict, text *out) {
    long long needed = json_integer_at(verdict, "case.margin");
    const char *beyond = json_integer_at(verdict, "margin") ? "the margin" : "rounding";
    if (!json_at(verdict, "case.kind"))
        return;
    text_add(out, "\n");
    if (json_text_is(verdict, "case.kind", "rounding"))
        add_paragraph(
            out,
            "This failure is within rounding: the answer is not exact, but would "
            "be right if each coordinate could move by %lld in its last place. "
            "Add --margin %lld to allow that, and look for worse. A margin also "
            "excuses a wrong rule for ties and touching, so judge those on integers.",
            needed, needed);
    else if (needed)
        add_paragraph(
            out,
            "This failure is beyond %s, but small: it would take --margin %lld. "
            "Look for an epsilon, or a formula that loses digits.",
            beyond, needed);
    else if (json_text_is(verdict, "case.kind", "precision"))
        add_paragraph(
            out,
            "This failure is beyond %s for the small coordinates, but not for the "
            "largest. Look for a sum that mixes the two, or an epsilon.",
            beyond);
    else
        add_paragraph(
            out,
            "This failure is far beyond %s: no small move of the coordinates was "
            "found to account for it. Look for a fault in the logic, a wide "
            "epsilon, or another convention.",
            beyond);
}

// Floats' exact fractions are too long to read, so both answers are shown in decimals.
static void spell_for_reader(const test_plan *plan, int bits, failure *shown) {
    json_t *expected = shown->test.expected, *actual = shown->outcome.answer;
    json_t *aligned = actual ? dialect_align(plan, expected, actual) : NULL;
    json_t *rounded = dialect_in_decimals(bits, expected);
    json_t *given = actual ? dialect_in_decimals(bits, aligned) : NULL;
    bool still_differ = !given || !compare_fields(rounded, given, &plan->rules);
    shown->test.expected = json_incref(still_differ ? rounded : expected);
    shown->outcome.answer = json_incref(still_differ ? given : aligned);
    json_t *done[] = {expected, actual, aligned, rounded, given};
    for (size_t i = 0; i < COUNT_OF(done); i++)
        json_decref(done[i]);
}

static void add_case(const json_t *verdict, const test_plan *plan, const char *svg_path,
                     text *out) {
    failure shown = failure_from_json(plan, json_at(verdict, "case"));
    if (plan->hooks)
        spell_for_reader(plan, (int)json_integer_at(verdict, "float"), &shown);
    report_failure(plan, &shown, svg_path, out);
    add_kind(verdict, out);
    text_printf(out, "\n  That case alone:\n      %s\n\n",
                json_text_at(verdict, "case.command"));
    failure_free(&shown);
}

static void add_general_fault(const json_t *verdict, text *out) {
    const char *errors = json_text_at(verdict, "printed");
    text_add_wrapped(out, json_text_at(verdict, "fault.message"), 2);
    if (!errors)
        return;
    text printable = {0};
    text_add_printable(&printable, errors, strlen(errors), SIZE_MAX);
    text_add(out, "\n  Its standard error ended with:\n");
    text_add_indented(out, printable.data, 6);
    text_free(&printable);
}

static void add_counts(const json_t *verdict, text *out) {
    const json_t *classes = json_at(verdict, "classes");
    long long asked = json_integer_at(verdict, "asked");
    size_t passed = 0;
    for (size_t i = 0; i < json_array_size(classes); i++) {
        const json_t *class = json_array_get(classes, i);
        passed += json_integer_at(class, "asked") > 0 &&
                  json_integer_at(class, "asked") == json_integer_at(class, "passed");
    }
    report_classes(classes, out);
    if (json_array_size(classes))
        text_printf(out, "  %zu of %zu classes pass, on %lld%s cases.\n", passed,
                    json_array_size(classes), asked,
                    asked < json_integer_at(verdict, "cases") ? " of the" : "");
    else
        text_printf(out, "  %lld of the file's %lld cases pass.\n",
                    asked - json_integer_at(verdict, "failed"),
                    json_integer_at(verdict, "cases"));
}

// A pass says nothing of what was not asked.
static void add_gaps(const json_t *verdict, const test_plan *plan, text *out) {
    const json_t *names = json_at(verdict, "left_out");
    text list = {0};
    for (size_t i = 0; i < json_array_size(names); i++)
        text_printf(&list, "%s%s", i ? ", " : "",
                    json_string_value(json_array_get(names, i)));
    if (list.length)
        add_paragraph(out, "Left out by the options, and so not tested: %s.",
                      list.data);
    if (!json_at(verdict, "float") && !plan->given && float_traits_of(plan->op))
        add_paragraph(out,
                      "Every coordinate was an integer. If the program uses floats, "
                      "add --float 32 or --float 64.");
    text_free(&list);
}

void verdict_report(const json_t *verdict, const test_plan *plan, const char *svg_path,
                    text *out) {
    bool passed = json_text_is(verdict, "status", "passed");
    text_printf(out, "%s" PLAIN " %s", passed ? BOLD GREEN "PASS" : BOLD RED "FAIL",
                json_text_at(verdict, "op"));
    if (!plan->given)
        text_printf(out, ", seed %s", json_text_at(verdict, "seed"));
    if (json_at(verdict, "float"))
        text_printf(out, ", in %lld-bit floats", json_integer_at(verdict, "float"));
    if (json_integer_at(verdict, "margin"))
        text_printf(out, ", with a margin of %lld", json_integer_at(verdict, "margin"));
    text_add(out, "\n\n");
    if (json_at(verdict, "fault")) {
        add_general_fault(verdict, out);
        return;
    }
    if (!passed)
        add_case(verdict, plan, svg_path, out);
    add_counts(verdict, out);
    if (passed)
        add_gaps(verdict, plan, out);
}
