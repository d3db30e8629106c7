// The next hint, chosen by what the learner's code now does.
#ifndef TUTOR_HINTS_H
#define TUTOR_HINTS_H

#include "src/tutor/verdict.h"

// Gives {state, hints, indices, total}, and counts the request. `state` is a remark on
// the code, or null. `hints` holds, as Markdown, those shown so far and one more, out
// of the `total` that apply; `indices` has their places among the exercise's. `verdict`
// may be NULL. `spent` is true if they had all been shown before.
json_t *hints_next(const course *course, const exercise *exercise,
                   const json_t *verdict);

// The edit that `make why` has found is a last hint, for as long as the code stays as
// it is. The second appends it, and gives false if there is none.
void hints_keep_edit(const course *course, const exercise *exercise, const char *edit);
bool hints_recall_edit(const course *course, const exercise *exercise, text *out);

#endif
