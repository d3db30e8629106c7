// Proves the exercises, whatever the learner has edited: every starter fails, every
// solution passes, and every known mistake is caught and recognised as itself.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "src/tutor/plans.h"
#include "src/tutor/runner_client.h"
#include "src/tutor/status.h"

static size_t proved, disproved;

PRINTF_LIKE(4, 5)
static void expect(bool holds, const course *course, const char *name,
                   const char *format, ...) {
    proved += holds;
    disproved += !holds;
    if (holds)
        return;
    text cause = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&cause, format, arguments);
    va_end(arguments);
    show(RED "%s" PLAIN ", seed %" PRIu64 ": %s\n", name, course->seed, cause.data);
    text_free(&cause);
}

// As if the learner had typed this code into the chapter.
static verdict mark_in_place(grader *grader, const exercise *exercise,
                             const block *code, const char *role) {
    block in_place = *exercise->attempt;
    in_place.body = code->body;
    char *unit = must_format("%s-%s", exercise->name, role);
    verdict result = mark(grader, exercise, &in_place, (marking){.unit = unit});
    text report = {0};
    report_verdict(grader->course, exercise, &result, &report);
    if (setting("SHOW") && grader->course->seed == 1 && !result.passed)
        show(FAINT "──── %s" PLAIN "\n%s\n", role, report.data);
    text_free(&report);
    free(unit);
    return result;
}

static void prove_ends(grader *grader, const exercise *exercise) {
    verdict solved = mark_in_place(grader, exercise, exercise->solution, "solution");
    expect(solved.passed && !solved.mistake, grader->course, exercise->name,
           "the solution fails\n%s", text_string(&solved.body));
    verdict unsolved = mark_in_place(grader, exercise, exercise->starter, "starter");
    expect(!unsolved.passed, grader->course, exercise->name, "the starter passes");
    expect(!strstr(text_string(&unsolved.summary), "compile"), grader->course,
           exercise->name, "the starter does not compile\n%s",
           text_string(&unsolved.body));
    verdict_free(&solved);
    verdict_free(&unsolved);
}

static void prove_reports(grader *grader, const exercise *exercise) {
    for (size_t i = 0; i < exercise->mistake_count; i++) {
        const mistake *known = &exercise->mistakes[i];
        verdict result =
            mark_in_place(grader, exercise, known->code, strchr(known->name, '/') + 1);
        expect(result.mistake == known, grader->course, known->name, "%s",
               result.passed ? "it is not caught" : "its report does not name it");
        verdict_free(&result);
    }
}

static grading grade_unit(grader *grader, const test_plan *plan, const batch *first,
                          const char *unit, const char *role) {
    char *name = must_format("%s%s", unit, role);
    runner_client code = runner_client_open(grader, name);
    grading result = grade(plan, first, &code.subject, NULL);
    runner_client_close(&code);
    free(name);
    return result;
}

// Whether a case that both were asked tells two gradings apart.
static bool told_apart(const grading *a, const grading *b) {
    for (size_t i = 0; i < a->first_batch->count; i++) {
        const outcome *ours = &a->outcomes[i], *theirs = &b->outcomes[i];
        if ((ours->answer || ours->fault) && (theirs->answer || theirs->fault) &&
            !outcomes_match(a->plan, &a->first_batch->tests[i], ours, theirs))
            return true;
    }
    return false;
}

// Diagnosis names the one mistake with the same outcomes. So without shrinking again,
// it is enough that each mistake fails and that no two have the same outcomes.
static void prove_outcomes(grader *grader, const exercise *exercise) {
    const course *course = grader->course;
    test_plan plan = exercise_plan(course, exercise);
    batch first = batch_make(&plan, 0);
    grading solved = grade_unit(grader, &plan, &first, exercise->name, "-solution");
    expect(!solved.failed, course, exercise->name, "the solution fails");
    grading_free(&solved);
    grading *wrong = must_alloc(exercise->mistake_count, sizeof *wrong);
    for (size_t i = 0; i < exercise->mistake_count; i++) {
        const char *name = exercise->mistakes[i].name;
        wrong[i] = grade_unit(grader, &plan, &first, name, "");
        expect(wrong[i].failed, course, name, "it is not caught");
        for (size_t j = 0; j < i; j++)
            expect(told_apart(&wrong[i], &wrong[j]), course, name,
                   "it cannot be told from %s", exercise->mistakes[j].name);
    }
    for (size_t i = 0; i < exercise->mistake_count; i++)
        grading_free(&wrong[i]);
    free(wrong);
    batch_free(&first);
    plan_close(&plan);
}

static void prove(course *course, grader *grader, const exercise *exercise,
                  uint64_t seeds) {
    bool graded_on_cases =
        exercise_is(exercise, "write") || exercise_is(exercise, "repair");
    course->seed = 1;
    expect(!graded_on_cases || exercise->mistake_count, course, exercise->name,
           "it has no known mistake");
    prove_ends(grader, exercise);
    if (graded_on_cases)
        prove_reports(grader, exercise);
    bool generates =
        exercise_is(exercise, "break") && block_attribute(exercise->harness, "count");
    for (course->seed = 2; course->seed <= seeds; course->seed++) {
        if (graded_on_cases)
            prove_outcomes(grader, exercise);
        else if (generates)
            prove_ends(grader, exercise);
    }
}

int main(void) {
    course course;
    course_open(&course);
    course.count = 0;
    uint64_t seeds = 20, part = 0, parts = 1;
    setting_number("SEEDS", 1, 100000, &seeds);
    setting_number("PARTS", 1, 100, &parts); // for sharing the work between processes
    setting_number("PART", 0, parts - 1, &part);
    const exercise *chosen = course_chosen(&course);
    grader grader;
    grader_open(&grader, &course);
    text report = {0};
    if (!grader_build_library(&grader, false, &report))
        die("%s", report.data);
    for (size_t i = (size_t)part; i < course.book.exercise_count; i += (size_t)parts) {
        const exercise *next = &course.book.exercises[i];
        if ((!chosen || chosen == next) && course_includes(&course, next->chapter))
            prove(&course, &grader, next, seeds);
    }
    show("%zu passed, %zu failed\n", proved, disproved);
    text_free(&report);
    grader_close(&grader);
    course_close(&course);
    exact_cleanup();
    return disproved || !proved;
}
