#include <inttypes.h>
#include <stdlib.h>

#include "common/colour.h"
#include "src/tutor/commands.h"
#include "src/tutor/plans.h"
#include "src/tutor/suites.h"

static void show_unstarted(grader *grader, const exercise *exercise) {
    char *place = exercise_place(grader->course, exercise);
    show(BOLD "%s: not started: %s" PLAIN "\n", place, exercise->name);
    // A repair begins with seeing the fault. Other starters have nothing to show.
    if (exercise_is(exercise, "repair")) {
        marking how = {
            .unit = exercise->name, .no_diagnosis = true, .no_warnings = true};
        verdict result = mark(grader, exercise, exercise->attempt, how);
        show("\n  This is what the starter gets wrong.\n\n%s\n",
             text_string(&result.body));
        verdict_free(&result);
    }
    show("  The block is still its starter. Edit it there, save, and check again.\n"
         "  Stuck: make hint EX=%s\n",
         exercise->name);
    free(place);
}

static int check_exercise(grader *grader, const exercise *exercise) {
    text report = {0};
    exercise_status now = status_of(grader, exercise, &report);
    show("%s", text_string(&report));
    if (now == NOT_STARTED)
        show_unstarted(grader, exercise);
    if (now == PASSED && !setting("CASE"))
        show_next(grader->course, exercise);
    text_free(&report);
    return now == FAILING;
}

static int check_case_on_chapters(grader *grader) {
    const op *op = case_op(NULL);
    text report = {0};
    size_t failed = 0;
    for (size_t i = 0; i < grader->course->book.chapter_count; i++)
        failed += suite_run(grader, i, op, &report).failed;
    show("%s", text_string(&report));
    text_free(&report);
    return failed > 0;
}

typedef struct {
    size_t ops, failed_ops, exercises[3];
    text failures;
} totals;

static void check_chapter(grader *grader, size_t chapter, totals *sum) {
    const book *book = &grader->course->book;
    suite_result code = suite_run(grader, chapter, NULL, &sum->failures);
    sum->ops += code.ops;
    sum->failed_ops += code.failed;
    text line = {0};
    text_printf(&line, "  %-21s %s" PLAIN " %5zu cases ", book->chapters[chapter].stem,
                code.failed ? RED "✗"
                : code.ops  ? GREEN "✓"
                            : " ",
                code.cases);

    size_t counts[3] = {0};
    for (size_t i = 0; i < book->exercise_count; i++) {
        if (book->exercises[i].chapter != chapter)
            continue;
        text report = {0};
        exercise_status now = status_of(grader, &book->exercises[i], &report);
        if (now == FAILING)
            text_printf(&sum->failures, "%s\n", report.data);
        counts[now]++;
        sum->exercises[now]++;
        text_free(&report);
    }
    if (counts[PASSED])
        text_printf(&line, "  " GREEN "%zu passed" PLAIN, counts[PASSED]);
    if (counts[FAILING])
        text_printf(&line, "  " RED "%zu failing" PLAIN, counts[FAILING]);
    if (counts[NOT_STARTED])
        text_printf(&line, "  %zu not started", counts[NOT_STARTED]);
    show("%s\n", line.data);
    text_free(&line);
}

static int check_chapters(grader *grader) {
    const course *course = grader->course;
    show("  %-21s %-15s %s\n", "Chapter", "Its own code", "Your exercises");
    totals sum = {0};
    for (size_t i = 0; i < course->book.chapter_count; i++)
        if (course_includes(course, i))
            check_chapter(grader, i, &sum);
    if (!sum.failed_ops && !setting("CHAPTER"))
        suites_remember_library(grader);
    show("\n%sSeed %" PRIu64
         ". The chapters' code agrees with the oracle on %zu of %zu ops.\n"
         "Exercises: %zu passed, %zu failing, %zu not started.\n",
         text_string(&sum.failures), course->seed, sum.ops - sum.failed_ops, sum.ops,
         sum.exercises[PASSED], sum.exercises[FAILING], sum.exercises[NOT_STARTED]);
    bool failed = sum.failed_ops || sum.exercises[FAILING];
    if (!failed && course->kept_cases)
        show_next(course, NULL);
    text_free(&sum.failures);
    return failed;
}

int tutor_check(course *course) {
    const exercise *chosen = course_chosen(course);
    if (!course_includes(course, chosen ? chosen->chapter : 0) && chosen)
        refuse_call("EX=%s is not in CHAPTER=%s; give one or the other.", chosen->name,
                    setting("CHAPTER"));
    grader grader;
    grader_open(&grader, course);
    text report = {0};
    int status = 1;
    if (!grader_build_library(&grader, false, &report))
        show("%s\nNothing can be graded until that is mended.\n", report.data);
    else if (chosen)
        status = check_exercise(&grader, chosen);
    else
        status =
            setting("CASE") ? check_case_on_chapters(&grader) : check_chapters(&grader);
    text_free(&report);
    grader_close(&grader);
    return status;
}
