// What a failing verdict says about the learner's own code: the call that went wrong,
// and the compiler's warnings. They need builds of their own, which run while the case
// shrinks.
#ifndef TUTOR_EVIDENCE_H
#define TUTOR_EVIDENCE_H

#include "src/tutor/verdict.h"

typedef struct {
    grader *grader;
    const exercise *exercise;
    const block *code;
    const char *unit;
    compilation spy, model, warnings; // with no `output` if not wanted
} evidence;

// `exercise` may be NULL, and then there is none.
evidence evidence_start(grader *grader, const exercise *exercise, const block *code,
                        grading_options how);
void evidence_finish(evidence *self, const test_plan *plan, const failure *shown,
                     json_t *verdict);

// Adds the call, if it is a wrong one that failed the harness's rule.
void evidence_of_rule(grader *grader, const exercise *exercise, const block *code,
                      grading_options how, json_t *verdict);

#endif
