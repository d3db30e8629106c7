#include <stdlib.h>
#include <string.h>

#include "common/colour.h"
#include "common/file.h"
#include "src/tutor/commands.h"
#include "src/tutor/edits.h"

// An earlier save may hold work that this book no longer has, so it is kept too.
static void make_way(const course *course, const char *path, const text *saved) {
    text errors = {0};
    document old;
    bool is_save = edits_import(&old, path, &errors);
    if (old.source.length && !is_save)
        refuse_call("%s is not a file that make save wrote, so it is left alone.\n"
                    "Choose another with TO=FILE.",
                    path);
    if (old.block_count && strcmp(text_string(&old.source), text_string(saved)) != 0) {
        char *backup = edits_back_up(course, "exercises", ".md", &old.source);
        show("The earlier %s is now %s\n", path, backup);
        free(backup);
    }
    document_free(&old);
    text_free(&errors);
}

int tutor_save(course *course) {
    char *path = course->settings.to ? must_copy(course->settings.to)
                                     : path_join(course->root, "my-exercises.md");
    text saved = {0};
    size_t count = edits_export(course, &saved);
    if (file_is_regular(path))
        make_way(course, path, &saved);
    must_write(path, &saved);
    show("%sSaved %zu edited exercise%s in %s\n", text_string(&course->book.errors),
         count, count == 1 ? "" : "s", path);
    text_free(&saved);
    free(path);
    return 0;
}

int tutor_restore(course *course) {
    if (!course->settings.from)
        refuse_call("Say which file: make restore FROM=my-exercises.md");
    text errors = {0};
    document saved;
    if (!edits_import(&saved, course->settings.from, &errors))
        die("%sNothing was changed.", errors.data);
    size_t homeless = edits_restore(course, &saved, false);
    document_free(&saved);
    text_free(&errors);
    return homeless > 0;
}
