// The learner's own lines, as they run on one case.
#ifndef WHY_TRACE_H
#define WHY_TRACE_H

#include <jansson.h>

#include "src/why/syntax.h"

typedef struct {
    json_t *steps; // as docs/why.md describes them
    bool rounded;  // in some call on the case, a remainder was dropped
    bool narrowed; // or a value did not fit its type
} trace;

// Starts compiling a unit in which the learner's code reports what it does.
compilation trace_start(const grader *grader, const exercise *exercise,
                        const syntax *tree);
// Follows the verdict's call, in that unit.
trace trace_run(grader *grader, const exercise *exercise, const syntax *tree,
                const json_t *verdict);
// Appends the steps, with loops folded, in about `room` lines.
void trace_write(const json_t *steps, size_t room, text *out);

// The learner's line at which the verdict's case stopped, or 0.
int fault_line(const exercise *exercise, const json_t *verdict);
// One line of code that starts at line `first`, without the space around it. Pooled.
const char *code_line(const char *code, int first, int line);

#endif
