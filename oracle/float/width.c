#include "oracle/float/width.h"

#include <flint/fmpz.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int float_precision(int bits) {
    return bits == 32 ? FLT_MANT_DIG : DBL_MANT_DIG;
}

double float_round(int bits, double value) {
    return bits == 32 ? (double)(float)value : value;
}

// Without their signs, floats are in the same order as their bits are as integers.
static int64_t place_of(int bits, double size) {
    float narrow = (float)size;
    int32_t narrow_place = 0;
    int64_t place = 0;
    memcpy(&narrow_place, &narrow, sizeof narrow);
    memcpy(&place, &size, sizeof size);
    return bits == 32 ? narrow_place : place;
}

static double size_at(int bits, int64_t place) {
    int32_t narrow_place = (int32_t)place;
    float narrow = 0;
    double size = 0;
    memcpy(&narrow, &narrow_place, sizeof narrow);
    memcpy(&size, &place, sizeof size);
    return bits == 32 ? (double)narrow : size;
}

double float_step(int bits, double value, int64_t steps) {
    int64_t place = (value < 0 ? -1 : 1) * place_of(bits, fabs(value)) + steps;
    int64_t last = place_of(bits, bits == 32 ? (double)FLT_MAX : DBL_MAX);
    double size = size_at(bits, llabs(place) < last ? llabs(place) : last);
    return place < 0 ? -size : size;
}

// The value is the result times 2^-places. The result is odd, or zero.
static int64_t odd_part(double value, int *places) {
    int exponent = 0;
    int64_t whole = (int64_t)ldexp(frexp(value, &exponent), DBL_MANT_DIG);
    int zeros = whole ? __builtin_ctzll((uint64_t)whole) : DBL_MANT_DIG;
    *places = DBL_MANT_DIG - zeros - exponent;
    return whole / (INT64_C(1) << zeros);
}

int float_places(double value) {
    int places = 0;
    odd_part(value, &places);
    return places;
}

static exact times_two_to(exact value, slong power) {
    fmpq *result = exact_new();
    (power < 0 ? fmpq_div_2exp : fmpq_mul_2exp)(result, value, (ulong)labs(power));
    return result;
}

exact float_exact(double value, int scale) {
    int places = 0;
    exact odd = q_int(odd_part(value, &places));
    return times_two_to(odd, scale - places);
}

// Keeps some 60 bits, and sets the last if any more were dropped. That leaves the one
// rounding to the conversion, which cannot then mistake a near tie for a tie.
double float_nearest(int bits, exact value) {
    slong scale = 60 - (slong)fmpz_bits(fmpq_numref(value)) +
                  (slong)fmpz_bits(fmpq_denref(value));
    exact scaled = times_two_to(q_abs(value), scale);
    int64_t kept = q_to_int(q_floor(scaled)) | !q_is_whole(scaled);
    double size = ldexp(bits == 32 ? (double)(float)kept : (double)kept, (int)-scale);
    return q_sign(value) * float_round(bits, size);
}

// More digits never read back worse, so halve the range.
int float_digits(int bits, double value) {
    int least = 1, most = bits == 32 ? FLT_DECIMAL_DIG : DBL_DECIMAL_DIG;
    while (least < most) {
        char
            written[DBL_MAX_10_EXP + 16]; // far more than it takes, but gcc cannot tell
        int middle = (least + most) / 2;
        snprintf(written, sizeof written, "%.*g", middle, value);
        if (float_round(bits, strtod(written, NULL)) == value)
            most = middle;
        else
            least = middle + 1;
    }
    return least;
}

// A digit more costs four times as much. A narrow 0.1 is sent with all the digits of
// its double, so it counts as longer than 0.5.
double float_length(int bits, double value) {
    if (value == 0)
        return 0;
    bool sent_long = bits == 32 && float_places(value) > 10;
    double spelling = ldexp(sent_long ? 3 : 1, 2 * float_digits(bits, value));
    double size = fabs(value), distance = fmin(size < 1 ? 1 / size : size, 1e12);
    return (spelling + distance) * (value < 0 ? 1.25 : 1);
}

static void add_decimal(text *out, const char *fraction, size_t length, int bits) {
    json_t *typed = json_stringn(fraction, length);
    exact value = q_read(typed);
    double nearest = value ? float_nearest(bits, value) : HUGE_VAL;
    int whole_digits =
        fabs(nearest) < 1e15 ? snprintf(NULL, 0, "%.0f", fabs(nearest)) : 1;
    int digits = float_digits(bits, nearest);
    if (isfinite(nearest))
        text_printf(out, "%s%.*g", q_equal(float_exact(nearest, 0), value) ? "" : "≈",
                    digits > whole_digits ? digits : whole_digits, nearest);
    else
        text_add_part(out, fraction, length);
    json_decref(typed);
}

void text_add_as_decimals(text *out, const char *line, int bits) {
    static const char digits[] = "0123456789";
    enum { MOST_IN_A_SHORT_BOTTOM = 3 };
    while (*line) {
        size_t sign = *line == '-', top = strspn(line + sign, digits);
        size_t length = sign + top;
        size_t bottom =
            top && line[length] == '/' ? strspn(line + length + 1, digits) : 0;
        length = bottom ? length + 1 + bottom : top ? length : 1;
        if (bottom > MOST_IN_A_SHORT_BOTTOM)
            add_decimal(out, line, length, bits);
        else
            text_add_part(out, line, length);
        line += length;
    }
}
