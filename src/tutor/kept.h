// Cases that stay: those that a learner keeps for an exercise, and its last failure.
#ifndef TUTOR_KEPT_H
#define TUTOR_KEPT_H

#include "src/tutor/grader.h"

// An exercise's kept questions, one a line as its file has them.
strings kept_lines(const course *course, const char *exercise);
// Writes all but line `without`, counted from 1. The caller holds edits_lock().
void kept_write(const course *course, const char *exercise, const strings *kept,
                size_t without);
// Adds a line, unless it is there. False if it was.
bool kept_add_line(const course *course, const char *exercise, const char *line);
// Checks a question as typed, and keeps it. The library must be built. `message` says
// what happened, either way.
bool kept_add(grader *grader, const exercise *exercise, const char *json,
              text *message);

// The case that failed last, with its `class`; or NULL.
json_t *last_failure_read(const course *course, const exercise *exercise);
// NULL forgets it.
void last_failure_write(const course *course, const exercise *exercise,
                        const json_t *question, const char *class);

// Changes whenever the kept cases or the last failure do.
uint64_t kept_hash(const course *course, const exercise *exercise, uint64_t hash);
// For free().
char *kept_path(const course *course, const char *exercise);

#endif
