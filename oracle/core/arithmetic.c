// The operations of exact.h: each is one call to FLINT.
#include <flint/fmpz.h>

#include "oracle/core/exact.h"
#include "oracle/core/op.h"

// FLINT's general rational routines are several times slower on whole numbers.
static exact apply(void (*on_integers)(fmpz *, const fmpz *, const fmpz *),
                   void (*on_rationals)(fmpq *, const fmpq *, const fmpq *), exact a,
                   exact b) {
    fmpq *result = exact_new();
    if (q_is_whole(a) && q_is_whole(b))
        on_integers(fmpq_numref(result), fmpq_numref(a), fmpq_numref(b));
    else
        on_rationals(result, a, b);
    return result;
}

exact q_add(exact a, exact b) {
    return apply(fmpz_add, fmpq_add, a, b);
}

exact q_sub(exact a, exact b) {
    return apply(fmpz_sub, fmpq_sub, a, b);
}

exact q_mul(exact a, exact b) {
    return apply(fmpz_mul, fmpq_mul, a, b);
}

exact q_div(exact a, exact b) {
    certify(q_sign(b) != 0, "a divisor is not zero");
    fmpq *result = exact_new();
    fmpq_div(result, a, b);
    return result;
}

exact q_neg(exact a) {
    return q_sub(q_int(0), a);
}

exact q_abs(exact a) {
    return q_sign(a) < 0 ? q_neg(a) : a;
}

exact q_floor(exact a) {
    fmpq *result = exact_new();
    fmpz_fdiv_q(fmpq_numref(result), fmpq_numref(a), fmpq_denref(a));
    return result;
}

exact q_min(exact a, exact b) {
    return q_less(b, a) ? b : a;
}

exact q_max(exact a, exact b) {
    return q_less(a, b) ? b : a;
}

int q_compare(exact a, exact b) {
    int order = fmpq_cmp(a, b);
    return (order > 0) - (order < 0);
}

int q_sign(exact a) {
    return fmpq_sgn(a);
}

bool q_equal(exact a, exact b) {
    return fmpq_equal(a, b);
}

bool q_less(exact a, exact b) {
    return fmpq_cmp(a, b) < 0;
}

bool q_at_most(exact a, exact b) {
    return fmpq_cmp(a, b) <= 0;
}

bool q_is_whole(exact a) {
    return fmpz_is_one(fmpq_denref(a));
}

int64_t q_to_int(exact a) {
    certify(q_is_whole(a) && fmpz_fits_si(fmpq_numref(a)), "an integer fits 64 bits");
    return fmpz_get_si(fmpq_numref(a));
}

double q_to_double(exact a) {
    return fmpz_get_d(fmpq_numref(a)) / fmpz_get_d(fmpq_denref(a));
}
