// Questions that are asked before the generated ones: the last failure, the kept cases,
// and those of CASES.
#ifndef TUTOR_OWN_CASES_H
#define TUTOR_OWN_CASES_H

#include "oracle/engine/grade.h"
#include "src/tutor/grader.h"

typedef struct {
    size_t asked;       // not counting the last failure
    failure last;       // empty unless that still fails
    failure failed;     // the first of the others that fails, or empty
    const char *source; // of that one: "kept" or "file"
    size_t line;
} own_results;

// `exercise` is NULL for the chapters' own code. Only with `personal` are the learner's
// kept cases and last failure asked.
own_results own_cases_ask(grader *grader, const exercise *exercise,
                          const test_plan *plan, subject *code, bool personal);
void own_results_free(own_results *results);

// Whether the exercise may ask this: it is within the limit and the classes, and the
// model solution gets it right. If not, `cause` says why.
bool case_is_fair(grader *grader, const exercise *exercise, const test_plan *plan,
                  const json_t *question, text *cause);

#endif
