// A double is a mantissa of 53 bits times a power of two. No fraction of 128-bit parts
// comes near the largest or the smallest power.
#include "oracle/topics/fraction/draw.h"
#include "oracle/topics/fraction/fraction.h"

int64_t double_exponent(exact value) {
    int64_t exponent = (int64_t)fmpz_bits(fmpq_numref(value)) -
                       (int64_t)fmpz_bits(fmpq_denref(value)) - 53;
    while (q_at_most(two_to(exponent + 53), q_abs(value)))
        exponent++;
    return exponent;
}

exact double_nearest(exact value) {
    if (q_sign(value) == 0)
        return value;
    exact gap = two_to(double_exponent(value));
    exact mantissa = q_floor(q_div(value, gap));
    exact below = q_mul(mantissa, gap), above = q_add(below, gap);
    int order = q_compare(q_sub(value, below), q_sub(above, value));
    if (order == 0)
        return q_is_whole(q_div(mantissa, q_int(2))) ? below : above;
    return order < 0 ? below : above;
}

static json_t *solve(const json_t *question) {
    exact nearest = double_nearest(q_field(question, "a"));
    certify_double(q_field(question, "a"), nearest);
    int64_t exponent = q_sign(nearest) ? double_exponent(nearest) : 0;
    return json_pack("{sIsI}", "mantissa",
                     (json_int_t)q_to_int(q_div(nearest, two_to(exponent))), "exponent",
                     (json_int_t)exponent);
}

static void explain(const json_t *question, working *steps) {
    exact a = q_field(question, "a");
    if (q_sign(a) == 0) {
        working_step(steps, "mantissa,exponent", "zero is a double: 0 × 2^0");
        return;
    }
    int exponent = (int)double_exponent(a);
    exact gaps = q_div(q_abs(a), two_to(exponent)), rest = q_sub(gaps, q_floor(gaps));
    static const char *const choices[] = {"less than half a gap: round towards zero",
                                          "exactly half a gap: take the even mantissa",
                                          "more than half a gap: round away from zero"};
    working_step(steps, "", "the doubles near a are 2^%d apart", exponent);
    working_step(steps, "", "a is %s of those gaps from zero,", q_text(q_floor(gaps)));
    working_step(steps, "", "with %s of a gap left over", brief(rest).text);
    working_step(steps, "", "that is %s", choices[q_compare(rest, q_ratio(1, 2)) + 1]);
    exact nearest = double_nearest(a);
    exponent = (int)double_exponent(nearest);
    working_step(steps, "mantissa,exponent", "the nearest double is %s × 2^%d",
                 q_text(q_div(nearest, two_to(exponent))), exponent);
}

static void draw(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out) {
    (void)expected, (void)actual;
    exact a = q_field(question, "a"), nearest = double_nearest(a);
    exact gap = q_sign(a) ? two_to(double_exponent(a)) : q_int(1);
    ruler line = ruler_begin(out, "A fraction between two doubles", q_sub(nearest, gap),
                             q_add(nearest, gap));
    if (!q_equal(a, nearest))
        ruler_tick(&line, q_less(a, nearest) ? line.from : line.to, "ink",
                   "the next nearest");
    ruler_tick(&line, nearest, "right", "the nearest double");
    ruler_pin(&line, a, 0, "first", brief(a).text);
    text caption = {0};
    if (q_equal(a, nearest))
        text_add(&caption, "This fraction is a double.");
    else
        text_printf(&caption, "The two doubles are 2^%d apart.",
                    (int)double_exponent(a));
    ruler_end(&line, text_string(&caption));
    text_free(&caption);
}

const op op_fraction_double = {
    .form = &form_fraction_double,
    .sentence = "The double nearest to a fraction.",
    .classes = fraction_double_classes,
    .solve = solve,
    .explain = explain,
    .shrink = fraction_shrink,
    .draw = draw,
};
