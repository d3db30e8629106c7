// Classes of question about two fractions.
#include "oracle/fraction/fraction.h"
#include "oracle/fraction/roll.h"

static json_t *either_order(dice *dice, parts a, parts b) {
    return dice_flip(dice) ? question_of_two(a, b) : question_of_two(b, a);
}

// Keeps how near the two are: both change sign or neither does.
static json_t *mirrored(dice *dice, parts a, parts b) {
    size_t pattern = dice_below(dice, 2);
    return either_order(dice, with_signs(a, pattern), with_signs(b, pattern));
}

static bool either(const json_t *question, bool (*is)(parts)) {
    return is(parts_field(question, "a")) || is(parts_field(question, "b"));
}

static exact gap(const json_t *question) {
    return q_abs(q_sub(q_field(question, "a"), q_field(question, "b")));
}

// The second is the first, rounded down to a coarser denominator.
static json_t *make_close(dice *dice) {
    exact reach = roll_reach(dice);
    exact bottom = roll_any_size(dice, q_int(3), reach);
    parts a = {roll_up_to(dice, reach), bottom};
    exact coarser = roll_between(dice, q_int(2), bottom);
    // The largest numerator that leaves b short of a.
    exact top = q_sub(q_neg(q_floor(q_neg(q_mul(parts_value(a), coarser)))), q_int(1));
    return mirrored(dice, a, (parts){top, coarser});
}

static bool is_close(const json_t *question) {
    return q_sign(gap(question)) > 0 && q_less(gap(question), q_int(1));
}

static json_t *make_equal(dice *dice) {
    exact reach = roll_reach(dice);
    parts value = roll_parts(dice, roll_any_size(dice, q_int(2), reach));
    parts a = roll_spelling(dice, value, reach);
    parts b = roll_spelling(dice, value, reach);
    if (q_equal(a.bottom, b.bottom) || dice_below(dice, 4) == 0)
        b = with_signs(b, 3);
    return mirrored(dice, a, b);
}

static bool is_equal(const json_t *question) {
    return q_sign(gap(question)) == 0 && !q_equal(parts_field(question, "a").bottom,
                                                  parts_field(question, "b").bottom);
}

static json_t *make_zero(dice *dice) {
    exact reach = roll_reach(dice);
    parts a = roll_signs(dice, (parts){q_int(0), roll_up_to(dice, reach)});
    parts b = roll_signs(dice, roll_parts(dice, reach));
    if (dice->index % 2)
        b.top = q_int(0);
    return either_order(dice, a, b);
}

static bool has_zero(const json_t *question) {
    return q_sign(q_mul(q_field(question, "a"), q_field(question, "b"))) == 0;
}

// A whole number against itself, or against a fraction just beside it.
static json_t *make_whole(dice *dice) {
    exact reach = q_sub(roll_reach(dice), q_int(1));
    parts whole = {roll_any_size(dice, q_int(1), reach), q_int(1)};
    parts a = roll_spelling(dice, whole, reach);
    parts b = roll_spelling(dice, whole, reach);
    b.top = q_add(b.top, q_int((int64_t)(dice->index % 3) - 1));
    return mirrored(dice, a, b);
}

static bool has_whole(const json_t *question) {
    return q_is_whole(q_field(question, "a")) || q_is_whole(q_field(question, "b"));
}

static json_t *make_signs(dice *dice) {
    exact reach = roll_reach(dice);
    size_t pattern = 1 + dice->index % 15;
    parts a = with_signs(roll_parts(dice, reach), pattern % 4);
    return question_of_two(a, with_signs(roll_parts(dice, reach), pattern / 4));
}

static bool is_signed(parts a) {
    return q_sign(a.top) < 0 || q_sign(a.bottom) < 0;
}

static bool has_signs(const json_t *question) {
    return either(question, is_signed);
}

static json_t *make_fibonacci(dice *dice) {
    parts a = roll_fibonacci(dice);
    parts b = {a.bottom, q_sub(a.top, a.bottom)};
    if (dice_flip(dice))
        return mirrored(dice, a, b);
    return mirrored(dice, (parts){a.bottom, a.top}, (parts){b.bottom, b.top});
}

static bool has_fibonacci(const json_t *question) {
    return is_fibonacci(parts_field(question, "a")) &&
           is_fibonacci(parts_field(question, "b"));
}

static json_t *make_random(dice *dice) {
    exact reach = roll_reach(dice);
    parts a = roll_signs(dice, roll_parts(dice, reach));
    return question_of_two(a, roll_signs(dice, roll_parts(dice, reach)));
}

// If p·s − q·r = ±1, then p/q and r/s differ by one part in p·s.
static json_t *make_neighbours(dice *dice) {
    exact q = roll_any_size(dice, two_to(29), roll_ceiling(dice));
    exact p = roll_any_size(dice, q_add(q_floor(q_div(two_to(56), q)), q_int(1)), q);
    while (!q_equal(whole_gcd(p, q), q_int(1)))
        p = q_sub(p, q_int(1));
    exact s = q_max(whole_inverse(p, q), q_sub(q, whole_inverse(p, q)));
    exact r = q_floor(q_add(q_div(q_mul(p, s), q), q_ratio(1, 2)));
    if (dice_flip(dice))
        return mirrored(dice, (parts){p, q}, (parts){r, s});
    return mirrored(dice, (parts){q, p}, (parts){s, r});
}

static bool are_neighbours(const json_t *question) {
    return q_sign(gap(question)) > 0 &&
           q_less(gap(question), q_mul(q_abs(q_field(question, "a")), two_to(-53)));
}

static json_t *make_extreme(dice *dice) {
    parts a = roll_extreme(dice);
    return question_of_two(a, roll_extreme(dice));
}

static bool has_extreme(const json_t *question) {
    return either(question, is_extreme);
}

// x/(g·u) + sign·y/(g·v), with y chosen so that the large factor g drops out of it.
static json_t *sum_that_cancels(dice *dice, int64_t sign) {
    int64_t small = dice_between(dice, 1, 60);
    exact g = roll_between(dice, two_to(126 - small), two_to(127 - small));
    parts uv = roll_parts(dice, two_to(small));
    exact u = uv.top, v = uv.bottom;
    while (!q_equal(whole_gcd(u, g), q_int(1)))
        u = q_sub(u, q_int(1));
    exact x = roll_up_to(dice, roll_ceiling(dice));
    exact y =
        whole_mod(q_mul(q_mul(x, v), q_mul(whole_inverse(u, g), q_int(-sign))), g);
    y = q_add(y, q_mul(g, roll_up_to(dice, two_to(small))));
    parts b = with_signs((parts){y, q_mul(g, v)}, dice_below(dice, 2));
    return mirrored(dice, (parts){x, q_mul(g, u)}, b);
}

static json_t *make_cancels(dice *dice) {
    if (dice->index % 3 < 2)
        return sum_that_cancels(dice, dice->index % 3 ? -1 : 1);
    exact g = roll_between(dice, two_to(64), two_to(90));
    exact h = roll_between(dice, two_to(64), two_to(90));
    parts a = roll_parts(dice, two_to(37));
    parts b = roll_parts(dice, two_to(37));
    return mirrored(dice, (parts){q_mul(g, a.top), q_mul(h, a.bottom)},
                    (parts){q_mul(h, b.top), q_mul(g, b.bottom)});
}

static int results_that_fit(const json_t *question) {
    exact a = q_field(question, "a"), b = q_field(question, "b");
    return fits_wide(q_add(a, b)) + fits_wide(q_sub(a, b)) + fits_wide(q_mul(a, b));
}

static bool cancels(const json_t *question) {
    exact bottom =
        q_mul(parts_field(question, "a").bottom, parts_field(question, "b").bottom);
    return !fits_wide(bottom) && results_that_fit(question) > 0;
}

// A sum just too large, or one over n·(n − 1), whose numerator may pass even 256 bits.
static json_t *make_overflow(dice *dice) {
    exact one = q_int(1), most = roll_ceiling(dice);
    if (dice->index % 2) {
        exact x = roll_any_size(dice, q_int(3), most);
        exact rest = q_add(q_sub(most, x), roll_up_to(dice, q_int(3)));
        return mirrored(dice, (parts){x, one}, (parts){rest, one});
    }
    exact n = dice_flip(dice) ? roll_any_size(dice, two_to(65), most)
                              : q_sub(most, roll_up_to(dice, two_to(100)));
    return mirrored(dice, (parts){q_sub(n, one), n},
                    (parts){q_sub(n, q_int(2)), q_sub(n, one)});
}

static bool overflows(const json_t *question) {
    return results_that_fit(question) < 3;
}

// clang-format off
#define CLASSES_OF_TWO                                                                 \
    {"close", "They differ by less than 1.", make_close, is_close, 0},                 \
    {"equal", "One value, spelt in two ways.", make_equal, is_equal, 0},               \
    {"zero", "One is zero, or both are.", make_zero, has_zero, 0},                     \
    {"whole", "One is a whole number.", make_whole, has_whole, 0},                     \
    {"signs", "Some of the four parts are negative.", make_signs, has_signs, 0},       \
    {"fibonacci", "Ratios of consecutive Fibonacci numbers: Euclid's worst case.",     \
     make_fibonacci, has_fibonacci, 0},                                                \
    {"random", "Any two fractions.", make_random, NULL, 0},                            \
    {"neighbours", "They differ by less than the gap between two doubles.",            \
     make_neighbours, are_neighbours, 1000000000},                                     \
    {"extreme", "A part lies where one of C's integer types ends.",                    \
     make_extreme, has_extreme, INT32_MAX}
// clang-format on

const case_class fraction_compare_classes[] = {CLASSES_OF_TWO, {0}};

const case_class fraction_arithmetic_classes[] = {
    CLASSES_OF_TWO,
    {"cancels", "A result fits 128 bits only because a large factor cancels.",
     make_cancels, cancels, NO_LIMIT},
    {"overflow", "A result does not fit 128 bits.", make_overflow, overflows, NO_LIMIT},
    {0},
};
