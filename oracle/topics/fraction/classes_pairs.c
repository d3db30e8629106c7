// Classes of question about two fractions.
#include "oracle/topics/fraction/fraction.h"
#include "oracle/topics/fraction/generate.h"

static json_t *either_order(rng *rng, parts a, parts b) {
    return rng_bool(rng) ? question_of_two(a, b) : question_of_two(b, a);
}

// Keeps how near the two are: both change sign or neither does.
static json_t *mirrored(rng *rng, parts a, parts b) {
    size_t pattern = rng_below(rng, 2);
    return either_order(rng, with_signs(a, pattern), with_signs(b, pattern));
}

static bool either(const json_t *question, bool (*is)(parts)) {
    return is(parts_field(question, "a")) || is(parts_field(question, "b"));
}

static exact gap(const json_t *question) {
    return q_abs(q_sub(q_field(question, "a"), q_field(question, "b")));
}

// Both continued fractions begin alike, and then one ends while the other goes on. The
// index picks which one, and after how many terms: from 1 to 5, as the limit allows.
static json_t *one_ends_first(rng *rng) {
    exact last = q_int(rng_between(rng, 2, 3)), next = q_int(rng_between(rng, 2, 3));
    parts ends = {last, q_int(1)}, goes_on = {q_add(q_mul(last, next), q_int(1)), next};
    for (size_t terms = rng->index / 4 % 5; terms > 0; terms--) {
        exact whole = q_int(rng_between(rng, terms > 1, 3));
        exact top = q_add(q_mul(whole, goes_on.top), goes_on.bottom);
        if (q_less(random_ceiling(rng), top))
            break;
        goes_on = (parts){top, goes_on.top};
        ends = (parts){q_add(q_mul(whole, ends.top), ends.bottom), ends.top};
    }
    return rng->index / 2 % 2 ? question_of_two(ends, goes_on)
                              : question_of_two(goes_on, ends);
}

// In even cases the second is the first, rounded down to a coarser denominator.
static json_t *make_close(rng *rng) {
    if (rng->index % 2)
        return one_ends_first(rng);
    exact reach = random_reach(rng);
    exact bottom = random_any_size(rng, q_int(3), reach);
    parts a = {random_up_to(rng, reach), bottom};
    exact coarser = random_between(rng, q_int(2), bottom);
    // The largest numerator that leaves b short of a.
    exact top = q_sub(q_neg(q_floor(q_neg(q_mul(parts_value(a), coarser)))), q_int(1));
    return mirrored(rng, a, (parts){top, coarser});
}

static bool is_close(const json_t *question) {
    return q_sign(gap(question)) > 0 && q_less(gap(question), q_int(1));
}

static json_t *make_equal(rng *rng) {
    exact reach = random_reach(rng);
    parts value = random_parts(rng, random_any_size(rng, q_int(2), reach));
    parts a = random_spelling(rng, value, reach);
    parts b = random_spelling(rng, value, reach);
    if (q_equal(a.bottom, b.bottom) || rng_below(rng, 4) == 0)
        b = with_signs(b, 3);
    return mirrored(rng, a, b);
}

static bool is_equal(const json_t *question) {
    return q_sign(gap(question)) == 0 && !q_equal(parts_field(question, "a").bottom,
                                                  parts_field(question, "b").bottom);
}

// The first cases have the fractions that are nearest to zero.
static json_t *make_zero(rng *rng) {
    if (rng->index < 4) {
        parts least = with_signs((parts){q_int(1), random_ceiling(rng)}, rng->index);
        return either_order(rng, (parts){q_int(0), q_int(1)}, least);
    }
    exact reach = random_reach(rng);
    parts a = random_signs(rng, (parts){q_int(0), random_up_to(rng, reach)});
    parts b = random_signs(rng, random_parts(rng, reach));
    if (rng->index % 2)
        b.top = q_int(0);
    return either_order(rng, a, b);
}

static bool has_zero(const json_t *question) {
    return q_sign(q_mul(q_field(question, "a"), q_field(question, "b"))) == 0;
}

// A whole number against itself, or against a fraction just beside it. The first cases
// have denominators of 1 and −1.
static json_t *make_whole(rng *rng) {
    exact reach = q_sub(random_reach(rng), q_int(1));
    parts whole = {random_any_size(rng, q_int(1), reach), q_int(1)};
    if (rng->index < 4)
        return question_of_two(with_signs(whole, rng->index),
                               (parts){q_add(whole.top, q_int(1)), q_int(1)});
    parts a = random_spelling(rng, whole, reach);
    parts b = random_spelling(rng, whole, reach);
    b.top = q_add(b.top, q_int((int64_t)(rng->index % 3) - 1));
    return mirrored(rng, a, b);
}

static bool has_whole(const json_t *question) {
    return q_is_whole(q_field(question, "a")) || q_is_whole(q_field(question, "b"));
}

static json_t *make_signs(rng *rng) {
    exact reach = random_reach(rng);
    size_t pattern = 1 + rng->index % 15;
    parts a = with_signs(random_parts(rng, reach), pattern % 4);
    return question_of_two(a, with_signs(random_parts(rng, reach), pattern / 4));
}

static bool is_signed(parts a) {
    return q_sign(a.top) < 0 || q_sign(a.bottom) < 0;
}

static bool has_signs(const json_t *question) {
    return either(question, is_signed);
}

static json_t *make_fibonacci(rng *rng) {
    parts a = random_fibonacci(rng);
    parts b = {a.bottom, q_sub(a.top, a.bottom)};
    if (rng_bool(rng))
        return mirrored(rng, a, b);
    return mirrored(rng, (parts){a.bottom, a.top}, (parts){b.bottom, b.top});
}

static bool has_fibonacci(const json_t *question) {
    return is_fibonacci(parts_field(question, "a")) &&
           is_fibonacci(parts_field(question, "b"));
}

// Two fractions with one part in common, which invites a shortcut. The other two parts
// are neighbours, small and then large; opposite; and far apart.
static json_t *sharing_a_part(rng *rng) {
    exact one = q_int(1), most = random_ceiling(rng);
    exact small = q_int(rng_between(rng, 2, 8));
    exact others[][2] = {{small, q_add(small, one)},
                         {q_neg(small), q_sub(one, small)},
                         {most, q_sub(most, one)},
                         {most, q_neg(most)},
                         {most, one}};
    const exact *other = others[rng->index / 4];
    exact shared = q_int(rng_between(rng, 2, 9) * (rng->index & 2 ? -1 : 1));
    if (rng->index % 2)
        return either_order(rng, (parts){shared, other[0]}, (parts){shared, other[1]});
    return either_order(rng, (parts){other[0], shared}, (parts){other[1], shared});
}

static json_t *make_random(rng *rng) {
    if (rng->index < 20)
        return sharing_a_part(rng);
    exact reach = random_reach(rng);
    parts a = random_signs(rng, random_parts(rng, reach));
    return question_of_two(a, random_signs(rng, random_parts(rng, reach)));
}

// If p·s − q·r = ±1, then p/q and r/s differ by one part in p·s.
static json_t *make_neighbours(rng *rng) {
    exact q = random_any_size(rng, two_to(29), random_ceiling(rng));
    exact p = random_any_size(rng, q_add(q_floor(q_div(two_to(56), q)), q_int(1)), q);
    while (!q_equal(whole_gcd(p, q), q_int(1)))
        p = q_sub(p, q_int(1));
    exact s = q_max(whole_inverse(p, q), q_sub(q, whole_inverse(p, q)));
    exact r = q_floor(q_add(q_div(q_mul(p, s), q), q_ratio(1, 2)));
    if (rng_bool(rng))
        return mirrored(rng, (parts){p, q}, (parts){r, s});
    return mirrored(rng, (parts){q, p}, (parts){s, r});
}

static bool are_neighbours(const json_t *question) {
    return q_sign(gap(question)) > 0 &&
           q_less(gap(question), q_mul(q_abs(q_field(question, "a")), two_to(-53)));
}

static json_t *make_extreme(rng *rng) {
    parts a = random_extreme(rng);
    return question_of_two(a, random_extreme(rng));
}

static bool has_extreme(const json_t *question) {
    return either(question, is_extreme);
}

// x/(g·u) + sign·y/(g·v), with y chosen so that the large factor g drops out of it.
static json_t *sum_that_cancels(rng *rng, int64_t sign) {
    int64_t small = rng_between(rng, 1, 60);
    exact g = random_between(rng, two_to(126 - small), two_to(127 - small));
    parts uv = random_parts(rng, two_to(small));
    exact u = uv.top, v = uv.bottom;
    while (!q_equal(whole_gcd(u, g), q_int(1)))
        u = q_sub(u, q_int(1));
    exact x = random_up_to(rng, random_ceiling(rng));
    exact y =
        whole_mod(q_mul(q_mul(x, v), q_mul(whole_inverse(u, g), q_int(-sign))), g);
    y = q_add(y, q_mul(g, random_up_to(rng, two_to(small))));
    parts b = with_signs((parts){y, q_mul(g, v)}, rng_below(rng, 2));
    return mirrored(rng, (parts){x, q_mul(g, u)}, b);
}

static json_t *make_cancels(rng *rng) {
    if (rng->index % 3 < 2)
        return sum_that_cancels(rng, rng->index % 3 ? -1 : 1);
    exact g = random_between(rng, two_to(64), two_to(90));
    exact h = random_between(rng, two_to(64), two_to(90));
    parts a = random_parts(rng, two_to(37));
    parts b = random_parts(rng, two_to(37));
    return mirrored(rng, (parts){q_mul(g, a.top), q_mul(h, a.bottom)},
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
static json_t *make_overflow(rng *rng) {
    exact one = q_int(1), most = random_ceiling(rng);
    if (rng->index % 2) {
        exact x = random_any_size(rng, q_int(3), most);
        exact rest = q_add(q_sub(most, x), random_up_to(rng, q_int(3)));
        return mirrored(rng, (parts){x, one}, (parts){rest, one});
    }
    exact n = rng_bool(rng) ? random_any_size(rng, two_to(65), most)
                            : q_sub(most, random_up_to(rng, two_to(100)));
    return mirrored(rng, (parts){q_sub(n, one), n},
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
