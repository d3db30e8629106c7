#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/tutor/commands.h"
#include "src/tutor/edits.h"
#include "src/tutor/save_file.h"

// An earlier save may hold work that this book no longer has, so it is kept too.
static void make_way(const course *course, const char *path, const text *saved) {
    text errors = {0}, bytes = {0};
    document old;
    bool is_empty = file_read(path, &bytes) && !bytes.length;
    if (!save_file_read(&old, path, &errors) && !is_empty)
        refuse_call("%sSo it is left alone. Choose another file with TO=FILE.",
                    errors.data);
    if (!is_empty && strcmp(bytes.data, saved->data) != 0) {
        char *backup = edits_back_up(course, "exercises", ".md", &bytes);
        show("The earlier %s is now %s\n", path, backup);
        free(backup);
    }
    document_free(&old);
    text_free(&errors);
    text_free(&bytes);
}

int tutor_save(course *course) {
    const char *to = course->settings.to;
    char *path = to ? must_copy(to) : path_join(course->root, "my-exercises.md");
    edits_lock(
        course); // or an update under way would look like a book with no work in it
    course_reread(course);
    text saved = {0};
    save_counts counts = save_file_write(course, &saved);
    if (file_is_regular(path))
        make_way(course, path, &saved);
    must_write(path, &saved);
    edits_unlock();
    show("Saved %zu edited exercise%s", counts.exercises,
         counts.exercises == 1 ? "" : "s");
    if (counts.cases)
        show(" and %zu kept case%s", counts.cases, counts.cases == 1 ? "" : "s");
    show(" in %s\n", path);
    char *pending = state_path(course, "update.md");
    bool whole = !course->book.errors.length && !file_exists(pending);
    if (!whole)
        show("%s" RED "Some of your work may be missing from that file." PLAIN
             " Mend what is reported above, and save again.\n",
             text_string(&course->book.errors));
    text_free(&saved);
    free(pending);
    free(path);
    return !whole;
}

int tutor_restore(course *course) {
    if (!course->settings.from)
        refuse_call("Say which file: make restore FROM=my-exercises.md");
    text errors = {0};
    document saved;
    if (!save_file_read(&saved, course->settings.from, &errors))
        die("%sNothing was changed.", errors.data);
    size_t left = save_file_restore(course, &saved, false);
    document_free(&saved);
    text_free(&errors);
    return left > 0;
}
