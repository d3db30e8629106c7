// The numbers in a question, found by its form, for limits and for shrinking.
#ifndef ORACLE_ENGINE_NUMBERS_H
#define ORACLE_ENGINE_NUMBERS_H

#include "oracle/core/op.h"

typedef struct {
    exact value; // whole: a fraction counts as its numerator, then its denominator
    axis axis;
} number;

typedef struct {
    number *items; // for free(); the values are in the pool
    size_t count;
    double float_length; // floats are not among the items, and have their own moves
} numbers;

numbers numbers_of(const form *form, const json_t *question);
// A copy of the question with these numbers in place of its own. It may be invalid.
json_t *numbers_put(const form *form, const json_t *question, const numbers *all);
bool numbers_within(const form *form, const json_t *question, int64_t limit);

// How hard a question is to read.
typedef struct {
    size_t values;
    exact size; // in the pool
} complexity;

complexity complexity_of(const form *form, const json_t *question);
int complexity_compare(complexity a, complexity b);

#endif
