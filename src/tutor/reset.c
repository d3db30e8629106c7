// Putting starters back: in one block for a learner, or in a copy of the whole book.
#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/book/splice.h"
#include "src/tutor/commands.h"
#include "src/tutor/edits.h"

int tutor_reset(course *course) {
    const exercise *exercise = course_must_choose(course, "reset");
    const document *old = &course->book.chapters[exercise->chapter];
    site place = splice_find(old, exercise->name);
    if (!place.first)
        die("%s:1: both the block and the heading of %s are gone, so it has no place.\n"
            "Add the line \"### Exercise: %s\" where it belongs, and reset again.",
            old->path, exercise->name, exercise->name);
    if (exercise->attempt &&
        strcmp(exercise->attempt->body, exercise->starter->body) == 0) {
        show("%s is already its starter.\n", exercise->name);
        return 0;
    }
    // With a fence lost, where the code ends is a guess, so the whole chapter is kept.
    text code = {0}, mended = {0};
    splice_code(old, place, &code);
    char *backup = exercise->attempt
                       ? edits_back_up(course, exercise->name, ".c", &code)
                       : edits_back_up(course, exercise->name, ".md", &old->source);
    show("Your text is saved in %s\n", backup);
    splice_replace(old, place, exercise->name, exercise->starter->body, &mended);
    must_write(old->path, &mended);
    show("%s:%d: %s is its starter again%s.\n", old->path, place.first, exercise->name,
         exercise->attempt ? "" : ", and its fences are mended");
    free(backup);
    text_free(&code);
    text_free(&mended);
    return 0;
}

static int copy_chapters(const course *course, bool solved) {
    const book *book = &course->book;
    if (!setting("TO"))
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
        char *path = must_format("%s/%s.md", setting("TO"), copy.stem);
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
