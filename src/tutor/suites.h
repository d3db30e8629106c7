// The chapters' own code against the oracle: a Check suite a chapter, a test an op.
#ifndef TUTOR_SUITES_H
#define TUTOR_SUITES_H

#include "src/tutor/verdict.h"

typedef struct {
    size_t ops, failed, cases;
} suite_result;

// With `only`, that op alone, if the chapter has it. Failures go to `report`.
suite_result suite_run(grader *grader, size_t chapter, const op *only, text *report);

// Notes the library's blocks as right, so that a later failure can point at what
// changed.
void suites_remember_library(const grader *grader);
// "FILE:LINE" of the first line of the library that differs from then, or NULL.
char *suites_first_change(const grader *grader);

#endif
