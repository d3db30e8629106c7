// Random numbers and fractions of up to 128 bits.
#ifndef ORACLE_FRACTION_ROLL_H
#define ORACLE_FRACTION_ROLL_H

#include "oracle/dice.h"
#include "oracle/fraction/parts.h"

exact roll_between(dice *dice, exact least, exact most); // both included
exact roll_up_to(dice *dice, exact most);                // from 1
// Every number of bits is as likely as any other.
exact roll_any_size(dice *dice, exact least, exact most);
// The largest part that the limit allows.
exact roll_ceiling(const dice *dice);
// A bound for one case's parts: often small, and otherwise of any size.
exact roll_reach(dice *dice);

// Positive, with parts up to `reach`.
parts roll_parts(dice *dice, exact reach);
// The same value, with both parts multiplied as far as `reach` allows.
parts roll_spelling(dice *dice, parts a, exact reach);
// Bit 0 of `pattern` negates the top, and bit 1 the bottom.
parts with_signs(parts a, size_t pattern);
parts roll_signs(dice *dice, parts a);

// Consecutive Fibonacci numbers, the larger on top and at least 5.
parts roll_fibonacci(dice *dice);
bool is_fibonacci(parts a);
// With a part within 2 of where one of C's integer types ends. Needs a limit of at
// least INT32_MAX.
parts roll_extreme(dice *dice);
bool is_extreme(parts a);

#endif
