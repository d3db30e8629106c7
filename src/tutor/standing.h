// Where the learner stands on an exercise: verdicts, remembered by content.
#ifndef TUTOR_STANDING_H
#define TUTOR_STANDING_H

#include "tutor/mark.h"

typedef enum { NOT_STARTED, FAILING, PASSED } standing;

// Grades the learner's block, unless the same code has met the same cases before. The
// library must be built. `report`, if not NULL, gets the verdict of a started exercise.
standing standing_of(workshop *shop, const exercise *exercise, text *report);
// Without building anything: whether this very code has passed on the kept cases.
bool standing_was_passed(const course *course, const exercise *exercise);
// Changes whenever the exercise's verdict might.
uint64_t standing_key(const workshop *shop, const exercise *exercise);

// A whole report: the first line, the verdict's body, and what to do next.
void report_verdict(const course *course, const exercise *exercise,
                    const verdict *result, text *out);

#endif
