// Proves the exercises, whatever the learner has edited: every starter fails, every
// solution passes, and every known mistake is caught and recognised as itself.
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/colour.h"
#include "tutor/child.h"
#include "tutor/standing.h"
#include "tutor/syllabus.h"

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
static verdict mark_in_place(workshop *shop, const exercise *exercise,
                             const block *code, const char *role) {
    block in_place = *exercise->attempt;
    in_place.body = code->body;
    char *unit = must_format("%s-%s", exercise->name, role);
    verdict result = mark(shop, exercise, &in_place, (marking){.unit = unit});
    text report = {0};
    report_verdict(shop->course, exercise, &result, &report);
    if (setting("SHOW") && shop->course->seed == 1 && !result.passed)
        show(FAINT "──── %s" PLAIN "\n%s\n", role, report.data);
    text_free(&report);
    free(unit);
    return result;
}

static void prove_ends(workshop *shop, const exercise *exercise) {
    verdict solved = mark_in_place(shop, exercise, exercise->solution, "solution");
    expect(solved.passed && !solved.mistake, shop->course, exercise->name,
           "the solution fails\n%s", text_string(&solved.body));
    verdict unsolved = mark_in_place(shop, exercise, exercise->starter, "starter");
    expect(!unsolved.passed, shop->course, exercise->name, "the starter passes");
    expect(!strstr(text_string(&unsolved.summary), "compile"), shop->course,
           exercise->name, "the starter does not compile\n%s",
           text_string(&unsolved.body));
    verdict_free(&solved);
    verdict_free(&unsolved);
}

static void prove_reports(workshop *shop, const exercise *exercise) {
    for (size_t i = 0; i < exercise->mistake_count; i++) {
        const mistake *known = &exercise->mistakes[i];
        verdict result =
            mark_in_place(shop, exercise, known->code, strchr(known->name, '/') + 1);
        expect(result.mistake == known, shop->course, known->name, "%s",
               result.passed ? "it is not caught" : "its report does not name it");
        verdict_free(&result);
    }
}

static grading grade_unit(workshop *shop, const exam *exam, const page *first,
                          const char *unit, const char *role) {
    char *name = must_format("%s%s", unit, role);
    child code = child_open(shop, name);
    grading result = grade(exam, first, &code.answerer, NULL);
    child_close(&code);
    free(name);
    return result;
}

// Whether a trial that both were asked tells two gradings apart.
static bool told_apart(const grading *a, const grading *b) {
    for (size_t i = 0; i < a->first_page->count; i++) {
        const outcome *ours = &a->outcomes[i], *theirs = &b->outcomes[i];
        if ((ours->answer || ours->fault) && (theirs->answer || theirs->fault) &&
            !outcomes_match(a->exam, &a->first_page->trials[i], ours, theirs))
            return true;
    }
    return false;
}

// Diagnosis names the one mistake with the same outcomes. So without shrinking again,
// it is enough that each mistake fails and that no two have the same outcomes.
static void prove_outcomes(workshop *shop, const exercise *exercise) {
    const course *course = shop->course;
    exam exam = exercise_exam(course, exercise);
    page first = page_make(&exam, 0);
    grading solved = grade_unit(shop, &exam, &first, exercise->name, "-solution");
    expect(!solved.failed, course, exercise->name, "the solution fails");
    grading_free(&solved);
    grading *wrong = must_alloc(exercise->mistake_count, sizeof *wrong);
    for (size_t i = 0; i < exercise->mistake_count; i++) {
        const char *name = exercise->mistakes[i].name;
        wrong[i] = grade_unit(shop, &exam, &first, name, "");
        expect(wrong[i].failed, course, name, "it is not caught");
        for (size_t j = 0; j < i; j++)
            expect(told_apart(&wrong[i], &wrong[j]), course, name,
                   "it cannot be told from %s", exercise->mistakes[j].name);
    }
    for (size_t i = 0; i < exercise->mistake_count; i++)
        grading_free(&wrong[i]);
    free(wrong);
    page_free(&first);
    exam_close(&exam);
}

static void prove(course *course, workshop *shop, const exercise *exercise,
                  uint64_t seeds) {
    bool graded_on_cases =
        exercise_is(exercise, "write") || exercise_is(exercise, "repair");
    course->seed = 1;
    expect(!graded_on_cases || exercise->mistake_count, course, exercise->name,
           "it has no known mistake");
    prove_ends(shop, exercise);
    if (graded_on_cases)
        prove_reports(shop, exercise);
    bool generates =
        exercise_is(exercise, "break") && block_attribute(exercise->harness, "count");
    for (course->seed = 2; course->seed <= seeds; course->seed++) {
        if (graded_on_cases)
            prove_outcomes(shop, exercise);
        else if (generates)
            prove_ends(shop, exercise);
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
    workshop shop;
    workshop_open(&shop, &course);
    text report = {0};
    if (!workshop_build_library(&shop, false, &report))
        die("%s", report.data);
    for (size_t i = (size_t)part; i < course.book.exercise_count; i += (size_t)parts) {
        const exercise *next = &course.book.exercises[i];
        if ((!chosen || chosen == next) && course_includes(&course, next->chapter))
            prove(&course, &shop, next, seeds);
    }
    show("%zu passed, %zu failed\n", proved, disproved);
    text_free(&report);
    workshop_close(&shop);
    course_close(&course);
    exact_cleanup();
    return disproved || !proved;
}
