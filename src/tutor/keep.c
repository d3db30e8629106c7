// make keep: adds, lists and removes a learner's own cases.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/number.h"
#include "src/tutor/commands.h"
#include "src/tutor/edits.h"
#include "src/tutor/kept.h"

static size_t list(const course *course, const exercise *exercise) {
    strings kept = kept_lines(course, exercise->name);
    text out = {0};
    for (size_t i = 0; i < kept.count; i++) {
        text_printf(&out, "%s%s  %zu  ", i ? "" : exercise->name, i ? "" : "\n", i + 1);
        text_add_printable(&out, kept.items[i], strlen(kept.items[i]), 2000);
        text_add(&out, "\n");
    }
    show("%s", text_string(&out));
    size_t count = kept.count;
    strings_free(&kept);
    text_free(&out);
    return count;
}

static int list_all(const course *course) {
    const exercise *chosen = course_chosen(course);
    size_t count = 0;
    for (size_t i = 0; i < course->book.exercise_count; i++)
        if (!chosen || chosen == &course->book.exercises[i])
            count += list(course, &course->book.exercises[i]);
    show(count ? "To remove one: make keep EX=%s REMOVE=NUMBER\n"
               : "No case is kept. To keep one: make keep EX=%s CASE='{…}'\n",
         chosen ? chosen->name : "NAME");
    return 0;
}

static int remove_kept(const course *course) {
    const exercise *exercise = course_must_choose(course, "keep");
    const char *which = course->settings.remove;
    edits_lock(course);
    strings kept = kept_lines(course, exercise->name);
    uint64_t number = 0;
    if (strcmp(which, "all") != 0 && !number_read(which, 1, kept.count, &number))
        refuse_call(
            "REMOVE=%s: %s has %zu kept; give a number from make keep EX=%s, or all.",
            which, exercise->name, kept.count, exercise->name);
    kept_write(course, exercise->name, number ? &kept : &(strings){0}, (size_t)number);
    edits_unlock();
    for (size_t i = 0; i < kept.count; i++) {
        text line = {0};
        text_add_printable(&line, kept.items[i], strlen(kept.items[i]), SIZE_MAX);
        if (!number || number == i + 1)
            show("Removed: %s\n", line.data);
        text_free(&line);
    }
    strings_free(&kept);
    return 0;
}

int tutor_keep(course *course) {
    const char *typed = course->settings.question;
    if (typed && course->settings.remove)
        refuse_call(
            "Give CASE= to keep a case, or REMOVE= to remove one, but not both.");
    if (!typed)
        return course->settings.remove ? remove_kept(course) : list_all(course);
    const exercise *exercise = course_must_choose(course, "keep");
    json_t *last =
        strcmp(typed, "last") == 0 ? last_failure_read(course, exercise) : NULL;
    if (!last && strcmp(typed, "last") == 0)
        refuse_call("CASE=last: no case of %s is failing.", exercise->name);
    text json = {0}, message = {0};
    text_add_json(&json, last);
    grader grader;
    grader_open(&grader, course);
    if (!grader_build_library(&grader, false, &message)) {
        show("%s", message.data);
        die("A case cannot be checked until that is mended.");
    }
    if (!kept_add(&grader, exercise, last ? json.data : typed, &message))
        refuse_call("%s", message.data);
    show("%s\nTo see all that are kept: make keep EX=%s\n", message.data,
         exercise->name);
    grader_close(&grader);
    json_decref(last);
    text_free(&json);
    text_free(&message);
    return 0;
}
