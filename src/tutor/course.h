// The book as one learner has it, and what was asked for on make's command line.
#ifndef TUTOR_COURSE_H
#define TUTOR_COURSE_H

#include <stdint.h>

#include "src/book/book.h"

typedef struct {
    const char *root; // holds chapters/ and the learner's .tiebreak/
    const char *work; // holds what grading builds
    book book;
    uint64_t seed;
    size_t count;    // cases per class; 0 for each op's default
    bool kept_cases; // neither SEED nor COUNT overrides what `make regen` kept
} course;

void course_open(course *course);
// Reads the chapters and the kept seed again.
void course_reread(course *course);
void course_close(course *course);

// A variable from make, such as "EX", or NULL if it is unset or empty.
const char *setting(const char *name);
// Leaves `number` alone if the variable is unset.
void setting_number(const char *name, uint64_t least, uint64_t most, uint64_t *number);

// What EX names, or NULL if it is unset. A misspelt name ends the program.
const exercise *course_chosen(const course *course);
// The same, but it must be set; `target` is for the message.
const exercise *course_must_choose(const course *course, const char *target);
// Whether CHAPTER is unset or names this chapter. A misspelt one ends the program.
bool course_includes(const course *course, size_t chapter);

// Paths for free(): a file of the learner's state, and one that grading builds.
char *state_path(const course *course, const char *format, ...) PRINTF_LIKE(2, 3);
char *work_path(const course *course, const char *format, ...) PRINTF_LIKE(2, 3);
// Writes durably, or ends the program with a message.
void must_write(const char *path, const text *content);

// "chapters/02-rectangles.md:141", for free().
char *exercise_place(const course *course, const exercise *exercise);
// Appends " SEED=1", and " COUNT=5" if one is in force.
void course_add_case_settings(const course *course, text *out);

// Reports a wrong use of a make target, and exits with status 2.
_Noreturn void refuse_call(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
