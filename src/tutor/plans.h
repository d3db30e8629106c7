// From an exercise's entry, and from make's variables, to the engine's terms.
#ifndef TUTOR_PLANS_H
#define TUTOR_PLANS_H

#include "oracle/engine/test_plan.h"
#include "src/tutor/course.h"

// An open plan. A fault in the entry ends the program with its place.
test_plan exercise_plan(const course *course, const exercise *exercise);
test_plan op_plan(const course *course, const op *op);
// The op that a block's attribute names. An unknown one ends the program.
const op *block_op(const block *block, const char *name);
bool exercise_is(const exercise *exercise, const char *kind);

// The op that CASE names, or else the one in `otherwise`, which may be NULL.
const op *case_op(const op *otherwise);
// If CASE is set, makes it the plan's only question. A bad one ends the program.
void plan_take_case(test_plan *plan);

#endif
