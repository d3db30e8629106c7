// Putting starters back: in one block for a learner, or in a copy of the whole book.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/tutor/commands.h"
#include "src/tutor/edits.h"

int tutor_reset(course *course) {
    edits_lock(course);
    course_reread(course);
    const exercise *exercise = course_must_choose(course, "reset");
    if (exercise->attempt &&
        strcmp(exercise->attempt->body, exercise->starter->body) == 0) {
        show("%s is already its starter.\n", exercise->name);
    } else {
        text note = {0};
        if (edits_replace(course, exercise, NULL, exercise->starter->body, true, &note))
            die("%s", note.data);
        char *place = exercise_place(course, exercise);
        show("Your text is saved in %s\n%s: %s is its starter again%s.\n", note.data,
             place, exercise->name,
             exercise->attempt ? "" : ", and its fences are mended");
        free(place);
        text_free(&note);
    }
    edits_unlock();
    return 0;
}

static int copy_chapters(const course *course, bool solved) {
    const book *book = &course->book;
    if (!course->settings.to)
        refuse_call("Say which folder to write the chapters to, with TO=FOLDER.");
    for (size_t i = 0; i < book->chapter_count; i++) {
        text errors = {0};
        document copy;
        document_parse(&copy, book->chapters[i].path, &book->chapters[i].source,
                       &errors);
        for (size_t j = 0; j < book->exercise_count; j++) {
            const exercise *exercise = &book->exercises[j];
            const block *code = solved ? exercise->solution : exercise->starter;
            if (exercise->chapter == i && !edits_put(&copy, exercise->name, code->body))
                die("%s:1: there is no place for %s", copy.path, exercise->name);
        }
        char *path = must_format("%s/%s.md", course->settings.to, copy.stem);
        file_must_update(path, &copy.source);
        free(path);
        document_free(&copy);
        text_free(&errors);
    }
    return 0;
}

int tutor_starters(course *course) {
    return copy_chapters(course, false);
}

int tutor_solutions(course *course) {
    return copy_chapters(course, true);
}
