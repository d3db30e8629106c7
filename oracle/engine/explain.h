#ifndef ORACLE_ENGINE_EXPLAIN_H
#define ORACLE_ENGINE_EXPLAIN_H

#include "oracle/engine/grade.h"

// The part of the working that fits a screen, marked where the answer first departs.
// `compared` is false where the op has its own account of what is wrong.
void explain_failure(const test_plan *plan, const failure *shown, bool compared,
                     text *out);
// The path of the first field, in the order of the working, that is wrong; for free().
char *explain_first_wrong(const test_plan *plan, const failure *shown);
// Appends a value for a reader: JSON without its quotes, cut short past `most` bytes.
void text_add_value(text *out, const json_t *value, size_t most);
// A path as C would write it, "points[1][0]" for "points.1.0", for free().
char *path_for_reader(const char *path);

#endif
