// Fractions as they are typed, and the whole-number arithmetic that their ops share.
#ifndef ORACLE_TOPICS_FRACTION_PARTS_H
#define ORACLE_TOPICS_FRACTION_PARTS_H

#include "oracle/core/exact.h"

// Two whole numbers, not reduced; either may be negative.
typedef struct {
    exact top, bottom;
} parts;

parts parts_field(const json_t *question, const char *name);
exact parts_value(parts a);
parts parts_of(exact value);
parts parts_times(parts a, exact factor); // the same value, spelt longer
json_t *parts_json(parts a);
json_t *question_of_one(parts a);
json_t *question_of_two(parts a, parts b);

exact two_to(int64_t power);
exact whole_gcd(exact a, exact b);
exact whole_mod(exact a, exact b);
// The x in [0, modulus) for which a·x leaves 1. They must share no factor.
exact whole_inverse(exact a, exact modulus);
// Whether both parts of a value, in lowest terms, have at most 128 bits.
bool fits_wide(exact value);

// For a line of working: at most 20 columns a part, with the middle of a longer one
// left out. Use it within the statement, as in printf("%s", brief(a).text).
typedef struct {
    char text[48];
} briefly;

briefly brief(exact value);
briefly brief_parts(parts a);

#endif
