// A unit in which each call that the harness makes of the exercise's functions is
// recorded, with the types that the starter gives them.
#ifndef TUTOR_SPY_SOURCE_H
#define TUTOR_SPY_SOURCE_H

#include "src/tutor/grader.h"

// Whether a declaration of the starter's is a function that the harness calls.
bool harness_calls(const exercise *exercise, const declaration *function);
bool exercise_has_function(const exercise *exercise);

// Appends what follows exercise_code() in such a unit, in place of exercise_harness().
void spy_harness(const grader *grader, const exercise *exercise, text *out);

#endif
