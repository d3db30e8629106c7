// A dialect's cases: made from the plain op's, and made simpler again.
#ifndef ORACLE_FLOAT_CASES_H
#define ORACLE_FLOAT_CASES_H

#include "oracle/float/dialect.h"

// The plain classes, and in floats five more. The table lasts as long as the process.
const case_class *dialect_classes(const dialect *dialect);
json_t *dialect_generate(const test_plan *plan, const case_class *class, size_t index);
bool dialect_within(const json_t *question, int64_t limit);
void dialect_shrink(const json_t *question, json_t *candidates);

#endif
