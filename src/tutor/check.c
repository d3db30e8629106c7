#include <inttypes.h>
#include <stdlib.h>

#include "common/colour.h"
#include "src/tutor/commands.h"
#include "src/tutor/plans.h"
#include "src/tutor/report.h"
#include "src/tutor/suites.h"

static size_t count_with(const json_t *verdicts, const char *status) {
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(verdicts); i++)
        count += verdict_is(json_array_get(verdicts, i), status);
    return count;
}

static int exit_status(const json_t *verdicts) {
    return count_with(verdicts, "error") ? EXIT_TROUBLE
                                         : count_with(verdicts, "failing") > 0;
}

static void show_report(const course *course, const json_t *verdict,
                        const char *after) {
    text report = {0};
    report_verdict(course, verdict, &report);
    show("%s%s", report.data, after);
    text_free(&report);
}

static void show_unstarted(const course *course, const json_t *verdict) {
    const char *name = json_text_at(verdict, "exercise");
    show(BOLD "%s:%lld: not started: %s" PLAIN "\n", json_text_at(verdict, "file"),
         json_integer_at(verdict, "line"), name);
    text body = {0};
    if (json_at(verdict, "summary")) {
        report_body(course, verdict, &body);
        show("\n  This is what the starter gets wrong.\n\n%s\n", text_string(&body));
    }
    show("  The block is still its starter. Edit it there, save, and check again.\n"
         "  Stuck: make hint EX=%s\n",
         name);
    text_free(&body);
}

static int check_exercise(grader *grader, const exercise *exercise) {
    const course *course = grader->course;
    bool typed = course->settings.question != NULL;
    // A repair begins with seeing the fault. Other starters have nothing to show.
    json_t *verdict = typed || exercise_is(exercise, "repair")
                          ? status_verdict_now(grader, exercise)
                          : status_verdict(grader, exercise);
    if (!typed && !exercise_started(exercise) && !verdict_is(verdict, "error"))
        json_set_text(verdict, "status", "not started");
    if (course->settings.json) {
        verdict_add_picture(course, verdict);
        show_json(verdict);
    } else if (verdict_is(verdict, "not started")) {
        show_unstarted(course, verdict);
    } else {
        show_report(course, verdict, "");
        if (verdict_is(verdict, "passed") && !typed)
            show_next(course, exercise);
    }
    int status =
        verdict_is(verdict, "error") ? EXIT_TROUBLE : verdict_is(verdict, "failing");
    json_decref(verdict);
    return status;
}

static void show_row(const char *chapter, const json_t *library,
                     const json_t *exercises) {
    long long cases = 0;
    for (size_t i = 0; i < json_array_size(library); i++)
        cases += json_integer_at(json_array_get(library, i), "cases");
    static const char *const signs[] = {GREEN "✓",
                                        RED "✗", [EXIT_TROUBLE] = YELLOW "?"};
    show("  %-21s %s" PLAIN " %5lld cases ", chapter,
         json_array_size(library) ? signs[exit_status(library)] : " ", cases);
    static const char *const statuses[][3] = {{"passed", GREEN, "passed"},
                                              {"failing", RED, "failing"},
                                              {"error", YELLOW, "with no verdict"},
                                              {"not started", "", "not started"}};
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        if (count_with(exercises, statuses[i][0]))
            show("  %s%zu %s" PLAIN, statuses[i][1],
                 count_with(exercises, statuses[i][0]), statuses[i][2]);
    show("\n");
}

typedef struct {
    json_t *library, *exercises, *all; // lists of verdicts
} findings;

static void check_chapter(grader *grader, size_t chapter, const json_t *question,
                          findings *found) {
    const book *book = &grader->course->book;
    json_t *library = suite_run(grader, chapter, question), *exercises = json_array();
    for (size_t i = 0; i < book->exercise_count && !question; i++)
        if (book->exercises[i].chapter == chapter)
            json_array_append_new(exercises,
                                  status_verdict(grader, &book->exercises[i]));
    if (!question && !grader->course->settings.json)
        show_row(book->chapters[chapter].stem, library, exercises);
    json_array_extend(found->library, library);
    json_array_extend(found->exercises, exercises);
    json_array_extend(found->all, library);
    json_array_extend(found->all, exercises);
    json_decref(library);
    json_decref(exercises);
}

static void show_findings(const course *course, const findings *found) {
    bool typed = course->settings.question != NULL;
    show("%s", typed ? "" : "\n");
    for (size_t i = 0; i < json_array_size(found->all); i++) {
        const json_t *verdict = json_array_get(found->all, i);
        if (typed || verdict_is(verdict, "failing") || verdict_is(verdict, "error"))
            show_report(course, verdict, "\n");
    }
    if (typed)
        return;
    if (course->settings.cases)
        show("The %zu questions in %s were asked wherever they apply.\n",
             course->extra.count, course->settings.cases);
    show("Seed %" PRIu64
         ". The chapters' code agrees with the oracle on %zu of %zu ops.\n"
         "Exercises: %zu passed, %zu failing, %zu not started.\n",
         course->seed, count_with(found->library, "passed"),
         json_array_size(found->library), count_with(found->exercises, "passed"),
         count_with(found->exercises, "failing"),
         count_with(found->exercises, "not started"));
    if (!exit_status(found->all) && course->usual_cases)
        show_next(course, NULL);
}

static int check_chapters(grader *grader) {
    const course *course = grader->course;
    const tutor_settings *settings = &course->settings;
    text cause = {0};
    json_t *question =
        settings->question ? typed_question(settings->question, NULL, &cause) : NULL;
    if (cause.length)
        refuse_call("CASE: %s", cause.data);
    if (!question && !settings->json)
        show("  %-21s %-15s %s\n", "Chapter", "Its own code", "Your exercises");
    findings found = {json_array(), json_array(), json_array()};
    for (size_t i = 0; i < course->book.chapter_count; i++)
        if (question || course_includes(course, i))
            check_chapter(grader, i, question, &found);
    if (!question && !settings->chapter && !exit_status(found.library))
        suites_remember_library(grader);
    json_t *whole =
        json_pack("{soso}", "library", found.library, "exercises", found.exercises);
    if (settings->json)
        show_json(whole);
    else
        show_findings(course, &found);
    int status = exit_status(found.all);
    json_decref(whole);
    json_decref(found.all);
    json_decref(question);
    return status;
}

static void show_unbuilt(const course *course, const char *report) {
    if (!course->settings.json) {
        show("%s\nNothing can be graded until that is mended.\n", report);
        return;
    }
    text plain = {0};
    text_add_colourless(&plain, report);
    json_t *verdict = json_pack("{ss}", "status", "error");
    json_set_text(verdict, "trouble", plain.data);
    show_json(verdict);
    json_decref(verdict);
    text_free(&plain);
}

int tutor_check(course *course) {
    const exercise *chosen = course_chosen(course);
    if (!course_includes(course, chosen ? chosen->chapter : 0) && chosen)
        refuse_call("EX=%s is not in CHAPTER=%s; give one or the other.", chosen->name,
                    course->settings.chapter);
    course_read_cases(course);
    grader grader;
    grader_open(&grader, course);
    text report = {0};
    int status = 1;
    if (!grader_build_library(&grader, false, &report))
        show_unbuilt(course, report.data);
    else
        status = chosen ? check_exercise(&grader, chosen) : check_chapters(&grader);
    text_free(&report);
    grader_close(&grader);
    return status;
}
