#include "src/topics/fraction/adapter.h"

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

static void reduce(asked question) {
    say_fraction("value", tb_fraction_reduce(ask_fraction(ask(question, "a"))));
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
    tb_fraction result;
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
    int32_t snapped;
    if (tb_grid_snap(value, ask_int32(question, "steps"), &snapped) == TB_OK)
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
