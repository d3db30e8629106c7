// The file that carries a learner's work: each edited exercise, and the kept cases.
#ifndef TUTOR_SAVE_FILE_H
#define TUTOR_SAVE_FILE_H

#include "src/tutor/course.h"

typedef struct {
    size_t exercises, cases;
} save_counts;

save_counts save_file_write(const course *course, text *out);
// On failure it writes "FILE:LINE: cause".
bool save_file_read(document *saved, const char *path, text *errors);
// An exercise's block, or NULL. If the file has two that differ, it gives neither, and
// writes "FILE:LINE: cause".
const block *save_file_code(const document *saved, const char *exercise, text *errors);

// Puts the work into the book, and says what it did. Different edits that are already
// there are backed up and replaced or, with `keep_newer`, kept. Gives how many
// exercises could not be restored.
size_t save_file_restore(course *course, const document *saved, bool keep_newer);

#endif
