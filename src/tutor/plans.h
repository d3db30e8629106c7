// From an exercise's entry to the engine's terms.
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

// Whether the exercise is graded on cases: a write or a repair.
bool exercise_takes_cases(const exercise *exercise);

// Makes this question, for the plan's op, its only one. It takes the question over.
void plan_ask_only(test_plan *plan, json_t *question);
// Reads a question as typed in CASE. `op` is NULL if it must name its own. On failure
// it writes the cause and gives NULL.
json_t *typed_question(const char *json, const op *op, text *cause);
// Whether a question is within the plan's limit and classes. If not, `cause` says how.
bool plan_covers(const test_plan *plan, const json_t *question, text *cause);

#endif
