// Whether an answer in a dialect is right, exactly or within a margin.
#ifndef ORACLE_FLOAT_COMPARE_H
#define ORACLE_FLOAT_COMPARE_H

#include "oracle/float/dialect.h"

bool dialect_accepts(const test_plan *plan, const test_case *test, const json_t *actual,
                     text *why);
// The same with no margin.
bool dialect_accepts_exactly(const test_plan *plan, const test_case *test,
                             const json_t *actual, text *why);
// A copy of `actual` that is spelt as `expected` is, wherever the two differ only by an
// order that is left free or by rounding to the nearest float.
json_t *dialect_align(const test_plan *plan, const json_t *expected,
                      const json_t *actual);
// A copy of an answer with each fraction as the nearest float, for a reader.
json_t *dialect_in_decimals(int bits, const json_t *answer);

// How far a coordinate may move: so many of its own last places, or of the largest
// one's.
typedef struct {
    int64_t ulps;
    bool of_largest;
} leeway;

// Whether moving the coordinates that far accounts for the answer.
bool margin_explains(const test_plan *plan, const test_case *test, const json_t *actual,
                     leeway allowed);
typedef struct {
    const test_plan *plan;
    int64_t ulps;
} envelope;

// Whether a claim lies among `truths`, the answers to questions that are near each
// other.
bool envelope_holds(const envelope *within, const json_t *truths, const json_t *claim);

#endif
