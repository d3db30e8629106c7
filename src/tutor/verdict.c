#include "src/tutor/verdict.h"

#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "oracle/engine/cases.h"
#include "oracle/engine/report.h"
#include "oracle/engine/shrink.h"
#include "src/tutor/plans.h"
#include "src/tutor/runner_client.h"

void verdict_free(verdict *result) {
    text_free(&result->body);
    text_free(&result->summary);
    json_decref(result->question);
}

// Someone who tries a case of their own wants to see it run, right or wrong.
static void add_passed_case(const grading *grading, subject *subject, text *out) {
    const test_case *tried = &grading->first_batch->tests[0];
    outcome seen = subject_ask_one(subject, tried->question, RUN_TRACED);
    report_question(tried->question, grading->plan->with, 6, out);
    text_add(out, "\n");
    report_answer("  yours      ", grading->plan, seen.answer, out);
    text_add(out, "\n");
    if (seen.printed && *seen.printed) {
        report_printed(seen.printed, out);
        text_add(out, "\n");
    }
    outcome_free(&seen);
}

failure mark_answers(const grading *grading, subject *subject, const char *svg_path,
                     verdict *result) {
    const test_plan *plan = grading->plan;
    result->passed = grading->failed == 0;
    if (setting("CASE"))
        text_add(&result->summary, "Only this case was tried.");
    else if (plan->given)
        text_printf(&result->summary, "%zu of %zu answers are right.",
                    grading->tallies[0].passed, plan->total);
    else if (result->passed)
        text_printf(&result->summary, "All %zu cases pass.", plan->total);
    else
        text_printf(&result->summary, "%zu of %zu classes pass.",
                    grading_classes_passed(grading), grading->tally_count);

    if (result->passed && setting("CASE"))
        add_passed_case(grading, subject, &result->body);
    if (result->passed)
        return (failure){0};
    failure shown = shrink_to_show(grading, subject);
    report_failure(plan, &shown, svg_path, &result->body);
    text_add(&result->body, "\n");
    result->question = json_incref(shown.test.question);
    return shown;
}

static void add_mistake(const mistake *known, text *out) {
    char *prose = must_format("Your answers match a known mistake: %s.\n%s",
                              known->title, known->explanation);
    text_add(out, YELLOW);
    text_add_wrapped(out, prose, 2);
    text_add(out, PLAIN "\n");
    free(prose);
}

static void add_compile_error(const exercise *exercise, const char *complaints,
                              verdict *result) {
    text first = {0};
    if (!first_complaint(complaints, "error", &first))
        text_add_printable(&first, complaints, strlen(complaints), 600);
    text_add(&result->summary, "It does not compile.");
    if (!string_starts(text_string(&first), exercise->harness->path)) {
        text_add(&result->body, "  The compiler's first complaint:\n\n");
        text_add_indented(&result->body, text_string(&first), 0);
    } else {
        // The harness follows the learner's code, so it is where these faults surface.
        const char *cause = strstr(first.data, "error: ");
        text_add_wrapped(
            &result->body,
            "The compiler got to the end of your code, and complained about "
            "the lines that call it. Check that every { has its }, and that "
            "the names, parameters and types are still the starter's.",
            2);
        text_printf(&result->body, "\n      %.*s\n", (int)strcspn(cause, "\n"), cause);
    }
    text_add(&result->body, "\n");
    text_free(&first);
}

static void add_warning(const block *code, const char *complaints, text *out) {
    text first = {0};
    if (first_complaint(complaints, "warning", &first) &&
        string_starts(first.data, code->path))
        text_printf(out, "  The compiler has a warning, which may be the cause:\n%s\n",
                    first.data);
    text_free(&first);
}

static void mark_unit(grader *grader, const exercise *exercise, const test_plan *plan,
                      const batch *first, marking how, verdict *result) {
    runner_client learner = runner_client_open(grader, how.unit);
    grading graded = grade(plan, first, &learner.subject, show_meter);
    char *svg_path =
        work_path(grader->course, "%s%s.svg", how.unit, setting("CASE") ? "-case" : "");
    failure shown = mark_answers(&graded, &learner.subject, svg_path, result);
    if (!result->passed && !plan->given && !how.no_diagnosis)
        result->mistake = diagnose(grader, exercise, &graded, &shown);
    if (result->mistake)
        add_mistake(result->mistake, &result->body);
    if (!result->passed)
        report_classes(&graded, &result->body);
    failure_free(&shown);
    free(svg_path);
    grading_free(&graded);
    runner_client_close(&learner);
}

verdict mark(grader *grader, const exercise *exercise, const block *code, marking how) {
    bool breaks = exercise_is(exercise, "break");
    if (setting("CASE") && (breaks || exercise->questions))
        refuse_call("CASE: %s is a %s exercise, so it has no input to vary.",
                    exercise->name, exercise->kind);
    test_plan plan = exercise_plan(grader->course, exercise);
    plan_take_case(&plan);
    compilation job = grader_start_unit(grader, exercise, code, how.unit);
    batch first = breaks ? (batch){0} : batch_make(&plan, 0); // while the compiler runs

    verdict result = {0};
    text complaints = {0}, warning = {0};
    bool compiled = compile_finish(&job, &complaints);
    if (!compiled)
        add_compile_error(exercise, text_string(&complaints), &result);
    else if (breaks)
        mark_break(grader, exercise, &plan, how.unit, &result);
    else
        mark_unit(grader, exercise, &plan, &first, how, &result);
    if (compiled && !result.passed && !result.mistake && !how.no_warnings) {
        add_warning(code, text_string(&complaints), &warning);
        text_add(&warning, text_string(&result.body));
        text_free(&result.body);
        result.body = warning;
    }
    text_free(&complaints);
    batch_free(&first);
    plan_close(&plan);
    return result;
}
