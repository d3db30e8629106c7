// Random numbers and fractions of up to 128 bits.
#ifndef ORACLE_TOPICS_FRACTION_GENERATE_H
#define ORACLE_TOPICS_FRACTION_GENERATE_H

#include "oracle/core/rng.h"
#include "oracle/topics/fraction/parts.h"

exact random_between(rng *rng, exact least, exact most); // both included
exact random_up_to(rng *rng, exact most);                // from 1
// Every number of bits is as likely as any other.
exact random_any_size(rng *rng, exact least, exact most);
// The largest part that the limit allows.
exact random_ceiling(const rng *rng);
// A bound for one case's parts: often small, and otherwise of any size.
exact random_reach(rng *rng);

// Positive, with parts up to `reach`.
parts random_parts(rng *rng, exact reach);
// The same value, with both parts multiplied as far as `reach` allows.
parts random_spelling(rng *rng, parts a, exact reach);
// Bit 0 of `pattern` negates the top, and bit 1 the bottom.
parts with_signs(parts a, size_t pattern);
parts random_signs(rng *rng, parts a);

// Consecutive Fibonacci numbers, the larger on top and at least 5.
parts random_fibonacci(rng *rng);
bool is_fibonacci(parts a);
// With a part within 2 of where one of C's integer types ends. Needs a limit of at
// least INT32_MAX.
parts random_extreme(rng *rng);
bool is_extreme(parts a);

#endif
