// Where the learner stands on an exercise: verdicts, remembered by content.
#ifndef TUTOR_STATUS_H
#define TUTOR_STATUS_H

#include "src/tutor/verdict.h"

// The verdict on the learner's block, for json_decref(). It is graded unless it is
// still its starter, or the same code has met the same cases before. The library must
// be built.
json_t *status_verdict(grader *grader, const exercise *exercise);
// The verdict on CASE if that is set, and otherwise status_verdict(); but a starter is
// graded too, as if it were the learner's. A bad CASE ends the program.
json_t *status_verdict_now(grader *grader, const exercise *exercise);
// Without building anything: whether this very code has passed on the usual cases.
bool status_was_passed(const course *course, const exercise *exercise);
// Changes whenever the exercise's verdict might.
uint64_t status_key(const grader *grader, const exercise *exercise);

#endif
