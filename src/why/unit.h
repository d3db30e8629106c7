// Compiles rewritten code in the place of an exercise's, with the runtime that it
// calls.
#ifndef WHY_UNIT_H
#define WHY_UNIT_H

#include "src/tutor/grader.h"

// `run` is a statement that calls `why_their_harness` with `question`.
compilation unit_start(const grader *grader, const exercise *exercise,
                       const block *code, const char *rewritten, const char *run,
                       const char *name);

#endif
