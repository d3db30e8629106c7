// FLINT's rationals as plain values, so that a formula reads as one.
//
// Values live in a pool. Whoever calls an op's function releases the pool afterwards;
// a long loop takes a mark and releases to it on each turn.
#ifndef ORACLE_CORE_EXACT_H
#define ORACLE_CORE_EXACT_H

#include <flint/fmpq.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

typedef const fmpq *exact;

size_t exact_mark(void);
// Ends every value and string made since the mark.
void exact_release(size_t mark);
// A new zero, for calling FLINT directly or for a value that outlives later marks.
fmpq *exact_new(void);
void exact_cleanup(void);

exact q_int(int64_t value);
exact q_ratio(int64_t top, int64_t bottom);
// A JSON integer, a real (as its shortest decimal), or a string such as "-6/4" or
// "0.75". NULL for anything else.
exact q_read(const json_t *value);
exact q_item(const json_t *list, size_t index);
// NULL if the field is absent.
exact q_field(const json_t *object, const char *name);

exact q_add(exact a, exact b);
exact q_sub(exact a, exact b);
exact q_mul(exact a, exact b);
exact q_div(exact a, exact b);
exact q_neg(exact a);
exact q_abs(exact a);
exact q_floor(exact a);
exact q_min(exact a, exact b);
exact q_max(exact a, exact b);

int q_compare(exact a, exact b); // -1, 0 or 1
int q_sign(exact a);
bool q_equal(exact a, exact b);
bool q_less(exact a, exact b);
bool q_at_most(exact a, exact b);
bool q_is_whole(exact a);

// In lowest terms with no "/1". The string lives in the pool.
const char *q_text(exact a);
json_t *q_json(exact a);
// For a whole number that fits.
int64_t q_to_int(exact a);
// For pictures only.
double q_to_double(exact a);

#endif
