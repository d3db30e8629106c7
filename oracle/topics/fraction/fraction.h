// The fraction ops, and what their files share.
#ifndef ORACLE_TOPICS_FRACTION_FRACTION_H
#define ORACLE_TOPICS_FRACTION_FRACTION_H

#include "oracle/core/op.h"
#include "oracle/topics/fraction/form.h"
#include "oracle/topics/fraction/parts.h"

extern const op op_fraction_reduce, op_fraction_compare, op_fraction_arithmetic,
    op_fraction_double, op_fraction_snap;

extern const case_class fraction_reduce_classes[], fraction_double_classes[],
    fraction_compare_classes[], fraction_arithmetic_classes[], fraction_snap_classes[];

void fraction_shrink(const json_t *question, json_t *candidates);

// The power of two that parts the doubles around a value, which must not be 0.
int64_t double_exponent(exact value);
// The exact value of the nearest double; of two as near, the one with an even mantissa.
exact double_nearest(exact value);
// Where a fraction.snap question's double lies, counted in steps of its grid.
exact snap_position(const json_t *question);

// The certificates. Each stops the oracle if its answer is wrong.
void certify_reduced(parts typed, parts lowest);
void certify_order(parts a, parts b, int order);
void certify_arithmetic(parts a, parts b, const json_t *answer);
void certify_double(exact value, exact nearest);
void certify_snap(const json_t *question, exact step, const json_t *answer);

#endif
