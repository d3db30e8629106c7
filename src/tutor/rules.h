// An exercise's rules: what its code may not use, and what it may cost.
#ifndef TUTOR_RULES_H
#define TUTOR_RULES_H

#include "oracle/engine/subject.h"
#include "src/tutor/grader.h"

// Each gives {message, line} for the rule that is broken, or NULL.

// The harness's `forbid=`, which needs only the code's text.
json_t *rules_check_text(const grader *grader, const exercise *exercise,
                         const block *code);
// The harness's harness_rule(), if it has one.
json_t *rules_check_run(const exercise *exercise, subject *code);

// Whether the harness's rule is a limit on steps.
bool rules_limit_steps(const exercise *exercise);
// What makes a unit run its harness_rule().
json_t *rules_question(void);

#endif
