#include "src/topics/fraction/adapter.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <tiebreak/grid.h>

#include "src/adapters/adapter.h"

// Reads the integer at `*at` and steps past it. A minus flips `negative`.
static tb_u128 read_part(const char **at, bool *negative) {
    if (**at == '-') {
        *negative = !*negative;
        ++*at;
    }
    tb_u128 part = 0;
    for (; **at >= '0' && **at <= '9'; ++*at)
        part = 10U * part + (unsigned)(**at - '0');
    return part;
}

tb_fraction ask_fraction(asked fraction) {
    const char *at = ask_text(fraction);
    tb_fraction value = {.den = 1};
    value.num = read_part(&at, &value.negative);
    if (*at++ == '/')
        value.den = read_part(&at, &value.negative);
    return value;
}

void say_fraction(const char *name, tb_fraction value) {
    char text[TB_FRACTION_TEXT_SIZE];
    say_text(name, tb_fraction_text(value, text));
}

void ask_ratio(asked fraction, int64_t *num, int64_t *den) {
    char *rest;
    *num = strtoll(ask_text(fraction), &rest, 10);
    *den = *rest == '/' ? strtoll(rest + 1, NULL, 10) : 1;
}

static char *write_whole(char *at, int64_t value) {
    tb_fraction whole = {value < 0, (tb_u128)(value < 0 ? -(tb_i128)value : value), 1};
    return at + strlen(tb_fraction_text(whole, at));
}

void say_ratio(const char *name, int64_t num, int64_t den) {
    char text[2 * TB_FRACTION_TEXT_SIZE];
    char *end = write_whole(text, num);
    if (den != 1) {
        *end = '/';
        write_whole(end + 1, den);
    }
    say_text(name, text);
}

static bool fits_signed(tb_u128 size, bool negative) {
    return size < ((tb_u128)1 << 127) + negative;
}

static bool spelt_alike(tb_fraction a, tb_fraction b) {
    return a.negative == b.negative && a.num == b.num && a.den == b.den;
}

// Parts that fit tb_i128 also go through tb_fraction_of, with their signs as typed.
static void reduce(asked question) {
    tb_fraction a = ask_fraction(ask(question, "a")), lowest = tb_fraction_reduce(a);
    bool above = *ask_text(ask(question, "a")) == '-', below = above != a.negative;
    if (fits_signed(a.num, above) && fits_signed(a.den, below) &&
        !spelt_alike(lowest, tb_fraction_of((tb_i128)(above ? -a.num : a.num),
                                            (tb_i128)(below ? -a.den : a.den))))
        say_error("tb_fraction_of and tb_fraction_reduce disagree");
    say_fraction("value", lowest);
}

static void compare(asked question) {
    tb_fraction a = ask_fraction(ask(question, "a"));
    tb_fraction b = ask_fraction(ask(question, "b"));
    say_integer("order", tb_fraction_compare(a, b));
}

static void say_result(const char *name, asked question,
                       tb_status (*work)(tb_fraction, tb_fraction, tb_fraction *)) {
    tb_fraction a = ask_fraction(ask(question, "a"));
    tb_fraction b = ask_fraction(ask(question, "b"));
    tb_fraction result, over_zero = {.num = a.num};
    // The oracle refuses a denominator of 0, so no case has one.
    if (work(over_zero, b, &result) != TB_INVALID ||
        work(a, over_zero, &result) != TB_INVALID)
        say_error("a denominator of 0 must give TB_INVALID");
    if (work(a, b, &result) == TB_OK)
        say_fraction(name, result);
    else
        say_null(name);
}

static void arithmetic(asked question) {
    say_result("sum", question, tb_fraction_add);
    say_result("difference", question, tb_fraction_sub);
    say_result("product", question, tb_fraction_mul);
}

// A double is a sign, 11 bits of exponent and 52 bits that follow an unstored 1.
static void nearest_double(asked question) {
    const int64_t leading_one = INT64_C(1) << 52;
    double value = tb_fraction_to_double(ask_fraction(ask(question, "a")));
    int64_t bits;
    memcpy(&bits, &value, sizeof bits);
    int64_t mantissa = bits == 0 ? 0 : leading_one | (bits & (leading_one - 1));
    say_integer("mantissa", bits < 0 ? -mantissa : mantissa);
    say_integer("exponent", bits == 0 ? 0 : (bits >> 52 & 0x7ff) - 1023 - 52);
}

static void snap(asked question) {
    double value = tb_fraction_to_double(ask_fraction(ask(question, "a")));
    int32_t steps = ask_int32(question, "steps"), snapped;
    // No case can ask these, since the oracle refuses them.
    if (tb_grid_snap(value, 1 - steps, &snapped) != TB_INVALID ||
        tb_grid_snap(NAN, steps, &snapped) != TB_INVALID)
        say_error("NaN, and steps below 1, must give TB_INVALID");
    if (tb_grid_snap(value, steps, &snapped) == TB_OK)
        say_integer("snapped", snapped);
    else
        say_null("snapped");
}

const adapter fraction_adapters[] = {
    {"fraction.reduce", reduce},
    {"fraction.compare", compare},
    {"fraction.arithmetic", arithmetic},
    {"fraction.double", nearest_double},
    {"fraction.snap", snap},
    {0},
};
