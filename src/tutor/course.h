// The book as one learner has it, and what was asked for on make's command line.
#ifndef TUTOR_COURSE_H
#define TUTOR_COURSE_H

#include <stdint.h>

#include "oracle/engine/case_file.h"
#include "src/book/book.h"
#include "src/tutor/settings.h"

typedef struct {
    tutor_settings settings;
    const char *root; // holds chapters/ and the learner's .tiebreak/
    const char *work; // holds what grading builds
    book book;
    uint64_t seed;
    size_t count;     // cases per class; 0 for each op's default
    bool usual_cases; // no setting changes the cases from those that `make regen` chose
    case_file extra;  // the questions of CASES, once course_read_cases() has run
} course;

void course_open(course *course, tutor_settings settings);
// Reads CASES, if it is set. A bad line ends the program.
void course_read_cases(course *course);
// Reads the chapters and the kept seed again.
void course_reread(course *course);
void course_close(course *course);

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
// Appends " SEED=1", and COUNT= and CASES= if they are in force.
void course_add_case_settings(const course *course, text *out);

#endif
