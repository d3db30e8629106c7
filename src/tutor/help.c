// Hints and solutions. They need only the answers, so they work when nothing builds.
#include <stdlib.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/tutor/commands.h"

int tutor_hint(course *course) {
    const exercise *exercise = course_must_choose(course, "hint");
    char *path = state_path(course, "hints/%s", exercise->name);
    text kept = {0}, out = {0};
    file_read(path, &kept);
    size_t seen = strtoul(text_string(&kept), NULL, 10), total = exercise->hints.count;
    seen = seen < total ? seen + 1 : total;
    for (size_t i = 0; i < seen; i++) {
        text_printf(&out, BOLD "Hint %zu of %zu" PLAIN "\n", i + 1, total);
        text_add_wrapped(&out, exercise->hints.items[i], 2);
        text_add(&out, "\n");
    }
    show(seen < total
             ? "%sFor one more: make hint EX=%s\n"
             : "%sThat was the last hint. To see an answer: make solution EX=%s\n",
         text_string(&out), exercise->name);
    text_cut(&kept, 0);
    text_printf(&kept, "%zu\n", seen);
    must_write(path, &kept);
    text_free(&kept);
    text_free(&out);
    free(path);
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
