// Hints and solutions. They need only the answers, so they work when nothing builds.
#include <stdlib.h>

#include "common/colour.h"
#include "src/tutor/commands.h"
#include "src/tutor/hints.h"

int tutor_hint(course *course) {
    const exercise *exercise = course_must_choose(course, "hint");
    json_t *verdict = NULL;
    text out = {0};
    if (exercise_started(exercise)) {
        grader grader;
        grader_open(&grader, course);
        if (grader_build_library(&grader, false, &out))
            verdict = status_verdict(&grader, exercise);
        grader_close(&grader);
        text_cut(&out, 0);
    }
    json_t *help = hints_next(course, exercise, verdict);
    const json_t *hints = json_at(help, "hints");
    long long total = json_integer_at(help, "total");
    if (json_at(help, "state")) {
        text_add_wrapped(&out, json_text_at(help, "state"), 0);
        text_add(&out, "\n");
    }
    for (size_t i = 0; i < json_array_size(hints); i++) {
        text_printf(&out, BOLD "Hint %zu of %lld" PLAIN "\n", i + 1, total);
        text_add_wrapped(&out, json_string_value(json_array_get(hints, i)), 2);
        text_add(&out, "\n");
    }
    text edit = {0};
    bool has_edit = hints_recall_edit(course, exercise, &edit);
    bool shows_edit = has_edit && json_is_true(json_at(help, "spent"));
    if (shows_edit)
        text_printf(&out, BOLD "The edit that make why found" PLAIN "\n%s\n",
                    edit.data);
    if ((long long)json_array_size(hints) < total || has_edit != shows_edit)
        text_printf(&out, "For one more: make hint EX=%s\n", exercise->name);
    else
        text_printf(&out, "%sTo see an answer: make solution EX=%s\n",
                    total ? "That was the last hint. " : "", exercise->name);
    if (has_edit != shows_edit)
        text_printf(&out,
                    "The last hint is the edit that make why found. For it now: "
                    "make why EX=%s SHOW=edit\n",
                    exercise->name);
    show("%s", out.data);
    text_free(&edit);
    json_decref(help);
    json_decref(verdict);
    text_free(&out);
    return 0;
}

int tutor_solution(course *course) {
    const exercise *exercise = course_must_choose(course, "solution");
    text why = {0};
    text_add_wrapped(&why, exercise->why, 0);
    show(BOLD "One solution to %s" PLAIN "\n\n%s\n%s", exercise->name,
         exercise->solution->body, text_string(&why));
    if (!status_was_passed(course, exercise))
        show("\nYours has not passed yet. Try writing it again without looking.\n");
    text_free(&why);
    return 0;
}
