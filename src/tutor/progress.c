#include <stdlib.h>

#include "common/colour.h"
#include "src/tutor/commands.h"

static bool is_done(const course *course, const exercise *exercise) {
    return exercise_started(exercise) && status_was_passed(course, exercise);
}

// The main paths come first, unless the learner has just gone deeper in that chapter.
void show_next(const course *course, const exercise *done) {
    const book *book = &course->book;
    size_t count = book->exercise_count,
           start = done ? (size_t)(done - book->exercises) + 1 : 0;
    for (size_t i = 0; i < 2 * count; i++) {
        const exercise *next = &book->exercises[(start + i) % count];
        bool beside = done && done->deeper && done->chapter == next->chapter;
        if (next == done || (i < count && next->deeper && !beside) ||
            is_done(course, next) || !course_includes(course, next->chapter))
            continue;
        char *place = exercise_place(course, next);
        show("Next: %s, at %s%s\n", next->name, place,
             next->deeper ? ", under Going deeper" : "");
        free(place);
        return;
    }
    show("Every exercise%s has passed. make regen brings new cases.\n",
         course->settings.chapter ? " of this chapter" : "");
}

// With no library to grade against, what passed before is the best that is known.
static const char *sign_of(grader *grader, const course *course,
                           const exercise *exercise) {
    if (!exercise_started(exercise))
        return "·";
    if (!grader->library_built)
        return is_done(course, exercise) ? GREEN "✓" : YELLOW "?";
    json_t *verdict = status_verdict(grader, exercise);
    const char *sign = verdict_is(verdict, "passed")    ? GREEN "✓"
                       : verdict_is(verdict, "failing") ? RED "✗"
                                                        : YELLOW "?";
    json_decref(verdict);
    return sign;
}

static size_t show_chapter(grader *grader, const course *course, size_t chapter) {
    const book *book = &course->book;
    text names = {0};
    size_t total = 0, passed = 0, started = 0, column = 0;
    bool main_path_done = true;
    for (size_t i = 0; i < book->exercise_count; i++) {
        const exercise *exercise = &book->exercises[i];
        if (exercise->chapter != chapter)
            continue;
        size_t width = string_width(exercise->name) + 4;
        bool wraps = column + width > 74;
        column = (wraps ? 0 : column) + width;
        const char *sign = sign_of(grader, course, exercise);
        text_printf(&names, "%s  %s %s" PLAIN, wraps ? "\n  " : "", sign,
                    exercise->name);
        total++;
        passed += string_ends(sign, "✓");
        started += exercise_started(exercise);
        main_path_done &= exercise->deeper || string_ends(sign, "✓");
    }
    show(BOLD "%-21s" PLAIN " %zu of %zu passed%s\n", book->chapters[chapter].stem,
         passed, total,
         main_path_done && passed < total ? ", with all of the main path" : "");
    if ((started && passed < total) || course->settings.chapter)
        show("  %s\n", text_string(&names));
    text_free(&names);
    return passed;
}

int tutor_progress(course *course) {
    bool any_started = false;
    for (size_t i = 0; i < course->book.exercise_count; i++)
        any_started |= exercise_started(&course->book.exercises[i]);
    grader grader = {0};
    text trouble = {0};
    if (any_started) {
        grader_open(&grader, course);
        grader_build_library(&grader, false, &trouble);
    }
    size_t passed = 0;
    for (size_t i = 0; i < course->book.chapter_count; i++)
        if (course_includes(course, i))
            passed += show_chapter(&grader, course, i);
    show("\n%zu passed.   ✓ passed   ✗ failing   · not started\n", passed);
    if (trouble.length)
        show("\n%s\nUntil that is mended, ? marks an edit that cannot be graded.\n",
             trouble.data);
    show_next(course, NULL);
    text_free(&trouble);
    if (any_started)
        grader_close(&grader);
    return 0;
}
