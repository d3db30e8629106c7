// Where the learner stands on an exercise: verdicts, remembered by content.
#ifndef TUTOR_STATUS_H
#define TUTOR_STATUS_H

#include "src/tutor/verdict.h"

typedef enum { NOT_STARTED, FAILING, PASSED } exercise_status;

// Grades the learner's block, unless the same code has met the same cases before. The
// library must be built. `report`, if not NULL, gets the verdict of a started exercise.
exercise_status status_of(grader *grader, const exercise *exercise, text *report);
// Without building anything: whether this very code has passed on the kept cases.
bool status_was_passed(const course *course, const exercise *exercise);
// Changes whenever the exercise's verdict might.
uint64_t status_key(const grader *grader, const exercise *exercise);

// A whole report: the first line, the verdict's body, and what to do next.
void report_verdict(const course *course, const exercise *exercise,
                    const verdict *result, text *out);

#endif
