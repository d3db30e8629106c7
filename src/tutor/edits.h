// The only code that changes a learner's exercises.
#ifndef TUTOR_EDITS_H
#define TUTOR_EDITS_H

#include "src/tutor/course.h"

// Held while a chapter or a learner's file is read, changed and written back, so that
// two commands at once lose nothing. Calls may nest.
void edits_lock(const course *course);
void edits_unlock(void);

typedef enum { EDIT_DONE, EDIT_CONFLICT, EDIT_REFUSED } edit_result;

// Puts `code` in an exercise's block on disk, under the lock. If `expected` is not NULL
// and the block holds something else, that is a conflict, and `note` gets what it
// holds. If the edit is refused, `note` gets the reason. With `back_up`, the old text
// is saved first, and `note` gets where. The course's own copy of the book stays as it
// was.
edit_result edits_replace(const course *course, const exercise *exercise,
                          const char *expected, const char *code, bool back_up,
                          text *note);

// Keeps text in the learner's state under a new name, and gives its path, for free().
char *edits_back_up(const course *course, const char *name, const char *suffix,
                    const text *content);
// What an exercise's block holds, even if a fence is lost; for free().
char *edits_code(const document *chapter, const char *exercise);
// Puts code in an exercise's block of a chapter in memory. False if it has no place.
bool edits_put(document *chapter, const char *exercise, const char *code);

#endif
