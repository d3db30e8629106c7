// Puts an exam to an answerer and tallies the outcomes by class.
#ifndef ORACLE_ENGINE_GRADE_H
#define ORACLE_ENGINE_GRADE_H

#include "oracle/engine/answerer.h"
#include "oracle/engine/exam.h"

// Trials are made a page at a time, so that memory does not grow with their number.
typedef struct {
    trial *trials;
    size_t first, count;
} page;

page page_make(const exam *exam, size_t first);
void page_free(page *page);

typedef struct {
    trial trial;
    outcome outcome;
    bool shrunk;
    bool only_in_sequence; // it passed when asked on its own
} failure;

void failure_free(failure *failure);

typedef struct {
    size_t asked, passed, faults;
    failure smallest; // its trial is empty if none failed
} tally;

typedef struct {
    const exam *exam;
    tally *tallies; // one for each class, or a single one for given questions
    size_t tally_count, failed;
    const page *first_page;
    outcome *outcomes; // of the first page
} grading;

// `first_page` is the caller's, who can make it early and use it again. `progress`, if
// not NULL, is told how many trials are done.
grading grade(const exam *exam, const page *first_page, answerer *answerer,
              void (*progress)(size_t done, size_t total));
void grading_free(grading *grading);
size_t grading_classes_passed(const grading *grading);

bool outcome_passes(const exam *exam, const trial *trial, const outcome *heard);
// Whether two outcomes of one trial are the same answer or the same kind of fault.
bool outcomes_match(const exam *exam, const trial *trial, const outcome *a,
                    const outcome *b);
// Whether another answerer has the same outcome on every trial of the first page that
// was asked, and on the failure that is shown.
bool grading_matches(const grading *grading, const failure *shown, answerer *other);

#endif
