// Puts a plan to a subject and tallies the outcomes by class.
#ifndef ORACLE_ENGINE_GRADE_H
#define ORACLE_ENGINE_GRADE_H

#include "oracle/engine/subject.h"
#include "oracle/engine/test_plan.h"

// Cases are made a batch at a time, so that memory does not grow with their number
// or their size.
typedef struct {
    test_case *tests;
    size_t first, count;
} batch;

batch batch_make(const test_plan *plan, size_t first);
void batch_free(batch *batch);

typedef struct {
    test_case test;
    outcome outcome;
    bool shrunk;
    bool only_in_sequence; // it passed when asked on its own
    bool hurried;          // a hang under the short time limit, so perhaps only slow
} failure;

void failure_free(failure *failure);

typedef struct {
    size_t asked, passed, faults;
    failure smallest; // its case is empty if none failed
} tally;

typedef struct {
    const test_plan *plan;
    tally *tallies; // one for each class, or a single one for given questions
    size_t tally_count, failed;
    const batch *first_batch;
    outcome *outcomes; // of the first batch
} grading;

// `first_batch` is the caller's, who can make it early and use it again. `progress`, if
// not NULL, is told how many cases are done.
grading grade(const test_plan *plan, const batch *first_batch, subject *subject,
              void (*progress)(size_t done, size_t total));
void grading_free(grading *grading);
size_t grading_classes_passed(const grading *grading);

bool outcome_passes(const test_plan *plan, const test_case *test, const outcome *seen);
// Whether two outcomes of one case are the same answer or the same kind of fault.
bool outcomes_match(const test_plan *plan, const test_case *test, const outcome *a,
                    const outcome *b);
// Whether another subject has the same outcome on every case of the first batch that
// was asked, and on the failure that is shown.
bool grading_matches(const grading *grading, const failure *shown, subject *other);

#endif
