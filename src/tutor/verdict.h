// Grades a piece of code. A verdict is a JSON object, whose fields docs/verdict.md
// lists; the terminal's report, grades.csv and the workbench are views of it.
#ifndef TUTOR_VERDICT_H
#define TUTOR_VERDICT_H

#include "oracle/engine/result.h"
#include "src/tutor/grader.h"

typedef struct {
    const char *unit;       // the name to compile under
    const json_t *question; // an accepted question to ask alone, or NULL
    bool personal;     // ask the learner's kept cases, and remember the failing one
    bool no_diagnosis; // don't name the mistake
    bool no_warnings;  // leave out what differs between compilers
    bool no_calls;     // don't look for the call that went wrong
} grading_options;

// These two need the library built, and give a verdict for json_decref().
json_t *verdict_on_exercise(grader *grader, const exercise *exercise, const block *code,
                            grading_options how);
// The chapters' own code, on an op that the block `at` claims.
json_t *verdict_on_library(grader *grader, const op *op, const block *at,
                           const json_t *question);

// One that has only the exercise's name and place, the seed, and this status.
json_t *verdict_start(const course *course, const exercise *exercise,
                      const char *status);
// "passed", "failing", "not started", or "error" after trouble with the machine.
bool verdict_is(const json_t *verdict, const char *status);
void verdict_conclude(json_t *verdict, bool passed, const char *summary, ...)
    PRINTF_LIKE(3, 4);

// The one known mistake that has the same outcomes, or NULL.
const mistake *diagnose(grader *grader, const exercise *exercise,
                        const grading *grading, const failure *shown, subject *learner);
// Compiles the known mistakes, each as the unit of its own name. False after trouble.
bool compile_mistakes(grader *grader, const exercise *exercise);

// Fills in the verdict on a break exercise whose unit is compiled.
void grade_break(grader *grader, const exercise *exercise, const block *code,
                 const test_plan *plan, const char *unit, json_t *verdict);

#endif
