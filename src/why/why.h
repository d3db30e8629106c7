#ifndef WHY_WHY_H
#define WHY_WHY_H

#include "src/tutor/verdict.h"

// The object that docs/why.md describes, always with its `edit`. The library must be
// built.
json_t *why_explain(grader *grader, const exercise *exercise);
// The same for a terminal.
void why_write(const course *course, const json_t *report, bool with_edit, text *out);
void why_write_edit(const json_t *report, text *out);

// `make prove-edits`. Gives the exit status.
int prove_edits(grader *grader);

#endif
