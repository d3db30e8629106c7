// Which line of the library changed since it last passed.
#include <stdlib.h>
#include <string.h>

#include "common/file.h"
#include "src/tutor/suites.h"

// The library's lines in reading order. Stops at the first that departs from `old`, if
// that is not NULL, and gives its place.
static char *walk_library(const book *book, const char *old, text *all) {
    for (size_t i = 0; i < book->chapter_count; i++) {
        for (size_t j = 0; j < book->chapters[i].block_count; j++) {
            const block *at = &book->chapters[i].blocks[j];
            if (at->kind != BLOCK_FILE && at->kind != BLOCK_NAME)
                continue;
            text_add(all, at->body);
            int line = at->line + 1;
            for (const char *letter = at->body; old && *letter;
                 line += *letter++ == '\n')
                if (*letter != *old++)
                    return must_format("%s:%d", at->path, line);
        }
    }
    return NULL;
}

void suites_remember_library(const grader *grader) {
    char *path = work_path(grader->course, "passed-library");
    text all = {0};
    free(walk_library(&grader->course->book, NULL, &all));
    file_must_update(path, &all);
    text_free(&all);
    free(path);
}

char *suites_first_change(const grader *grader) {
    char *path = work_path(grader->course, "passed-library");
    text old = {0}, all = {0};
    char *place = file_read(path, &old)
                      ? walk_library(&grader->course->book, text_string(&old), &all)
                      : NULL;
    text_free(&old);
    text_free(&all);
    free(path);
    return place;
}
