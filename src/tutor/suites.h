// The chapters' own code against the oracle: a Check suite a chapter, a test an op.
#ifndef TUTOR_SUITES_H
#define TUTOR_SUITES_H

#include "src/tutor/verdict.h"

// A list of verdicts, one for each op that the chapter claims. With a `question`, that
// alone is asked, if its op is one of them.
json_t *suite_run(grader *grader, size_t chapter, const json_t *question);

// Notes the library's blocks as right, so that a later failure can point at what
// changed.
void suites_remember_library(const grader *grader);
// Where the library's code differs from then, in words, for free(). NULL if that is not
// known, or is in too many places to help.
char *suites_changes(const grader *grader);

#endif
