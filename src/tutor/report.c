#include "src/tutor/report.h"

#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "oracle/engine/explain.h"
#include "oracle/engine/report.h"
#include "src/tutor/plans.h"

enum { SCREEN_LINES = 40, MOST_WARNINGS = 2 }; // of a body

static const exercise *exercise_of(const course *course, const json_t *verdict) {
    const char *name = json_text_at(verdict, "exercise");
    return name ? book_exercise(&course->book, name) : NULL;
}

test_plan verdict_plan(const course *course, const json_t *verdict) {
    const exercise *exercise = exercise_of(course, verdict);
    text cause = {0};
    return exercise ? exercise_plan(course, exercise)
                    : op_plan(course, op_find(json_text_at(verdict, "op"), &cause));
}

static void add_paragraph(const char *colour, const char *prose, text *out) {
    if (!prose)
        return;
    text_add(out, colour);
    text_add_wrapped(out, prose, 2);
    text_add(out, PLAIN "\n");
}

static void add_compile_error(const json_t *error, text *out) {
    if (!json_is_true(json_at(error, "in_harness"))) {
        text_printf(out, "  The compiler's first complaint:\n\n%s\n",
                    json_text_at(error, "text"));
        return;
    }
    // The harness follows the learner's code, so it is where these faults surface.
    add_paragraph(
        "",
        "The compiler got to the end of your code, and complained about the "
        "lines that call it. Check that every { has its }, and that the names, "
        "parameters and types are still the starter's.",
        out);
    text_printf(out, "      error: %s\n\n", json_text_at(error, "message"));
}

static void add_rule(const json_t *verdict, text *out) {
    report_call(verdict, "Your function", out);
    if (json_at(verdict, "rule.line"))
        text_printf(out, "  " BOLD "%s:%lld:" PLAIN "\n", json_text_at(verdict, "file"),
                    json_integer_at(verdict, "rule.line"));
    add_paragraph(YELLOW, json_text_at(verdict, "rule.message"), out);
}

static void add_warnings(const json_t *warnings, text *out) {
    size_t count = json_array_size(warnings);
    text_add(out, count ? "  The compiler warns:\n" : "");
    for (size_t i = 0; i < count && i < MOST_WARNINGS; i++) {
        const json_t *one = json_array_get(warnings, i);
        text_printf(out, "%s:%lld: warning: %s\n", json_text_at(one, "file"),
                    json_integer_at(one, "line"), json_text_at(one, "message"));
    }
    if (count > MOST_WARNINGS)
        text_printf(out, FAINT "  … and %zu more" PLAIN "\n", count - MOST_WARNINGS);
    text_add(out, count ? "\n" : "");
}

// All that is about their code, and not about the oracle's problem.
static void add_lead(const json_t *verdict, const failure *shown, text *out) {
    report_call(verdict, "Your function", out);
    if (shown->outcome.fault)
        report_fault(&shown->outcome, out);
    add_paragraph("", json_text_at(verdict, "pattern"), out);
    add_warnings(json_at(verdict, "warnings"), out);
    if (!json_at(verdict, "mistake"))
        return;
    char *prose = must_format("Your answers match a known mistake: %s.\n%s",
                              json_text_at(verdict, "mistake_title"),
                              json_text_at(verdict, "mistake_explanation"));
    add_paragraph(YELLOW, prose, out);
    free(prose);
}

static void add_case(const course *course, const test_plan *plan, const json_t *verdict,
                     const failure *shown, text *out) {
    long long line = json_integer_at(verdict, "case.line");
    if (json_text_is(verdict, "case.source", "kept"))
        text_printf(out, "  Your kept case, number %lld:\n", line);
    else if (json_text_is(verdict, "case.source", "file"))
        text_printf(out, "  The case at %s:%lld:\n", course->settings.cases, line);
    else if (json_text_is(verdict, "case.source", "last"))
        text_printf(out, "  The case that failed last time still fails%s%s%s:\n",
                    shown->test.class ? " (class \"" : "",
                    shown->test.class ? shown->test.class->name : "",
                    shown->test.class ? "\")" : "");
    else {
        report_case(plan, shown, out);
        return;
    }
    report_question(shown->test.question, plan->with, 6, out);
    text_add(out, "\n");
}

static size_t count_lines(const text *part) {
    size_t count = 0;
    for (size_t i = 0; i < part->length; i++)
        count += part->data[i] == '\n';
    return count;
}

// With report=call the op only supplies the input, and its own answer is beside the
// point.
static bool only_the_call_matters(const course *course, const json_t *verdict) {
    const exercise *exercise = exercise_of(course, verdict);
    return exercise && block_attribute(exercise->harness, "report") &&
           json_is_true(json_at(verdict, "call_is_wrong"));
}

// Such an answer is not the function's, so it is not drawn as the learner's. A mesh,
// which has no sketch, is made of their own triangles.
static failure as_drawn(const course *course, const test_plan *plan,
                        const json_t *verdict, failure shown) {
    if (plan->op->sketch && only_the_call_matters(course, verdict))
        shown.outcome.answer = NULL;
    return shown;
}

static void add_answers(const course *course, const test_plan *plan,
                        const json_t *verdict, const failure *shown, text *out) {
    if (!only_the_call_matters(course, verdict)) {
        report_answers(plan, shown, out);
    } else if (json_text_at(verdict, "case.actual.error")) {
        text_add(out, "  What is wrong:\n");
        text_add_wrapped(out, json_text_at(verdict, "case.actual.error"), 6);
    }
}

void report_what_is_wrong(const course *course, const json_t *verdict, text *out) {
    if (json_at(verdict, "should_return") ||
        json_object_size(json_at(verdict, "should_leave")) ||
        json_at(verdict, "case.fault") || verdict_is(verdict, "passed"))
        return;
    if (json_at(verdict, "rule")) {
        add_paragraph("", json_text_at(verdict, "rule.message"), out);
        return;
    }
    test_plan plan = verdict_plan(course, verdict);
    failure shown = failure_from_json(&plan, json_at(verdict, "case"));
    size_t before = out->length;
    add_answers(course, &plan, verdict, &shown, out);
    text_add(out, out->length > before ? "\n" : "");
    failure_free(&shown);
    plan_close(&plan);
}

static void add_failure(const course *course, const test_plan *plan,
                        const json_t *verdict, const failure *shown, text *out) {
    enum { LEAD, PICTURE, STEPS, ANSWERS, CLASSES, PART_COUNT };
    text parts[PART_COUNT] = {0};
    const char *name = json_text_at(verdict, "exercise");
    char *svg_path =
        work_path(course, "%s%s.svg", name ? name : plan->op->form->op,
                  json_text_is(verdict, "case.source", "typed") ? "-case" : "");
    add_lead(verdict, shown, &parts[LEAD]);
    add_case(course, plan, verdict, shown, &parts[LEAD]);
    failure drawn = as_drawn(course, plan, verdict, *shown);
    report_picture(plan, &drawn, svg_path, &parts[PICTURE]);
    if (!only_the_call_matters(course, verdict))
        report_steps(plan, shown, &parts[STEPS]);
    add_answers(course, plan, verdict, shown, &parts[ANSWERS]);
    report_remarks(plan, shown, &parts[ANSWERS]);
    text_add(&parts[ANSWERS], parts[ANSWERS].length ? "\n" : "");
    report_classes(json_at(verdict, "classes"), &parts[CLASSES]);

    size_t total = 0;
    for (size_t i = 0; i < PART_COUNT; i++)
        total += count_lines(&parts[i]);
    // With a call to look at, the oracle's side gives way until the report fits.
    static const size_t spare[] = {STEPS, PICTURE};
    for (size_t i = 0; i < COUNT_OF(spare) && total > SCREEN_LINES; i++) {
        if (!json_at(verdict, "call") || json_text_is(verdict, "case.source", "typed"))
            break;
        total -= count_lines(&parts[spare[i]]);
        text_free(&parts[spare[i]]);
    }
    for (size_t i = 0; i < PART_COUNT; i++) {
        text_add(out, text_string(&parts[i]));
        text_free(&parts[i]);
    }
    free(svg_path);
}

static void add_passed_case(const test_plan *plan, const json_t *verdict,
                            const failure *shown, text *out) {
    report_call(verdict, "Your function", out);
    report_question(shown->test.question, plan->with, 6, out);
    text_add(out, "\n");
    report_answer("  yours      ", plan, shown->outcome.answer, out);
    text_add(out, "\n");
    if (shown->outcome.printed) {
        report_printed(shown->outcome.printed, out);
        text_add(out, "\n");
    }
}

static void add_prediction(const test_plan *plan, const json_t *verdict,
                           const failure *shown, text *out) {
    const char *path = json_text_at(verdict, "case.first_wrong");
    const char *error = json_text_at(shown->outcome.answer, "error");
    text_printf(out, "  Question %lld:\n",
                json_integer_at(shown->test.question, "id") + 1);
    report_question(shown->test.question, plan->with, 6, out);
    text_add(out, "\n");
    text words = {0};
    if (shown->outcome.fault) {
        report_fault(&shown->outcome, out);
    } else if (error || !path) {
        text_printf(&words, "Your prediction is not right%s%s.", error ? ": " : "",
                    error ? error : "");
    } else {
        char *name = path_for_reader(path);
        bool alone = json_count_values(shown->outcome.answer) <= 2;
        text_printf(&words, "%s is wrong is %s, where you have ",
                    alone ? "What" : "The first step that", name);
        text_add_value(&words, value_at(shown->outcome.answer, path), 120);
        text_add(&words,
                 alone ? ". Work it out again."
                       : ". Work that step again, and then those that follow from it.");
        free(name);
    }
    add_paragraph("", words.data, out);
    text_free(&words);
}

void report_body(const course *course, const json_t *verdict, text *out) {
    if (json_at(verdict, "trouble")) {
        text_add_indented(out, json_text_at(verdict, "trouble"), 2);
        text_add(out, "\n");
    } else if (json_at(verdict, "error")) {
        add_compile_error(json_at(verdict, "error"), out);
    } else if (json_at(verdict, "rule")) {
        add_rule(verdict, out);
    } else if (json_text_is(verdict, "kind", "break")) {
        report_break(course, verdict, out);
    } else if (json_at(verdict, "case")) {
        test_plan plan = verdict_plan(course, verdict);
        failure shown = failure_from_json(&plan, json_at(verdict, "case"));
        if (verdict_is(verdict, "passed"))
            add_passed_case(&plan, verdict, &shown, out);
        else if (json_text_is(verdict, "kind", "predict"))
            add_prediction(&plan, verdict, &shown, out);
        else
            add_failure(course, &plan, verdict, &shown, out);
        failure_free(&shown);
        plan_close(&plan);
    }
}

// On the line so far if it fits, or else on the next.
static void add_offer(const char *offer, const char *exercise, text *out) {
    char *words = must_format("%s EX=%s", offer, exercise);
    size_t used = string_width(strrchr(out->data, '\n') + 1);
    text_add(out, used + 3 + strlen(words) <= PAGE_COLUMNS ? "   " : "\n  ");
    text_add(out, words);
    free(words);
}

static void add_next_steps(const course *course, const json_t *verdict, text *out) {
    const char *name = json_text_at(verdict, "exercise"),
               *typed = course->settings.question;
    if (verdict_is(verdict, "passed")) {
        if (name && !typed)
            add_offer("Compare: make solution", name, out);
        return;
    }
    const char *file = strrchr(json_text_at(verdict, "file"), '/') + 1;
    if (name)
        text_printf(out, "\n  Again: make check EX=%s", name);
    else
        text_printf(out, "\n  Again: make check CHAPTER=%.*s", (int)strcspn(file, "-"),
                    file);
    if (typed) {
        text_add(out, " CASE=");
        text_add_shell_word(out, typed);
    } else {
        course_add_case_settings(course, out);
    }
    if (name && verdict_is(verdict, "failing"))
        add_offer("Stuck: make hint", name, out);
    if (json_at(verdict, "call") && !json_text_is(verdict, "kind", "break"))
        add_offer("Line by line: make why", name, out);
}

void report_verdict(const course *course, const json_t *verdict, text *out) {
    const char *name = json_text_at(verdict, "exercise");
    text body = {0};
    report_body(course, verdict, &body);
    if (json_at(verdict, "changed"))
        text_printf(&body,
                    "  " YELLOW "Changed since the chapters last passed: %s" PLAIN "\n",
                    json_text_at(verdict, "changed"));
    text_printf(out, BOLD "%s:%lld: %s" PLAIN BOLD " %s%s" PLAIN "\n%s%s  %s",
                json_text_at(verdict, "file"), json_integer_at(verdict, "line"),
                verdict_is(verdict, "passed")  ? GREEN "PASS"
                : verdict_is(verdict, "error") ? YELLOW "NO VERDICT on"
                                               : RED "FAIL",
                name ? "" : "the chapter's own code, on ",
                name ? name : json_text_at(verdict, "op"), body.length ? "\n" : "",
                text_string(&body), json_text_at(verdict, "summary"));
    add_next_steps(course, verdict, out);
    text_add(out, "\n");
    text_free(&body);
}

void verdict_add_picture(const course *course, json_t *verdict) {
    if (!json_at(verdict, "case.expected") && !json_at(verdict, "targets.0.case"))
        return;
    test_plan plan = verdict_plan(course, verdict);
    failure shown = failure_from_json(&plan, json_at(verdict, "case"));
    text svg = {0};
    if (shown.test.question)
        report_svg(plan.op, &shown.test,
                   as_drawn(course, &plan, verdict, shown).outcome.answer, &svg);
    json_set_text(verdict, "picture", svg.data);
    text_free(&svg);
    failure_free(&shown);
    plan_close(&plan);
}

void show_json(const json_t *value) {
    text line = {0};
    text_add_json(&line, value);
    puts(line.data);
    text_free(&line);
}
