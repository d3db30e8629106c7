// Classes of question about one fraction.
#include "oracle/topics/fraction/fraction.h"
#include "oracle/topics/fraction/generate.h"

static json_t *make_reducible(rng *rng) {
    exact reach = random_reach(rng);
    exact factor = random_any_size(rng, q_int(2), q_floor(q_div(reach, q_int(4))));
    parts a = random_parts(rng, q_floor(q_div(reach, factor)));
    return question_of_one(parts_times(a, factor));
}

static bool is_coprime(const json_t *question) {
    parts a = parts_field(question, "a");
    return q_equal(whole_gcd(a.top, a.bottom), q_int(1));
}

static bool is_reducible(const json_t *question) {
    return !is_coprime(question);
}

static json_t *make_coprime(rng *rng) {
    return question_of_one(parts_of(parts_value(random_parts(rng, random_reach(rng)))));
}

static json_t *make_zero(rng *rng) {
    parts a = {q_int(0), random_up_to(rng, random_reach(rng))};
    return question_of_one(random_signs(rng, a));
}

static bool is_zero(const json_t *question) {
    return q_sign(q_field(question, "a")) == 0;
}

static json_t *make_whole(rng *rng) {
    exact reach = random_reach(rng);
    parts a = {random_any_size(rng, q_int(1), reach), q_int(1)};
    return question_of_one(random_signs(rng, random_spelling(rng, a, reach)));
}

static bool is_whole(const json_t *question) {
    return q_is_whole(q_field(question, "a"));
}

static json_t *make_signs(rng *rng) {
    exact reach = random_reach(rng);
    parts a = random_parts(rng, random_any_size(rng, q_int(4), reach));
    return question_of_one(
        with_signs(random_spelling(rng, a, reach), 1 + rng->index % 3));
}

static bool has_signs(const json_t *question) {
    parts a = parts_field(question, "a");
    return q_sign(a.top) < 0 || q_sign(a.bottom) < 0;
}

static json_t *make_fibonacci(rng *rng) {
    parts a = random_fibonacci(rng);
    if (rng_bool(rng))
        a = (parts){a.bottom, a.top};
    return question_of_one(random_signs(rng, a));
}

static bool has_fibonacci(const json_t *question) {
    return is_fibonacci(parts_field(question, "a"));
}

static json_t *make_extreme(rng *rng) {
    return question_of_one(random_extreme(rng));
}

static bool has_extreme(const json_t *question) {
    return is_extreme(parts_field(question, "a"));
}

// The first cases are made of 1 and 2, with every sign: a part of 1 invites a shortcut.
static json_t *make_random(rng *rng) {
    if (rng->index < 16) {
        parts a = {q_int(rng->index & 4 ? 2 : 1), q_int(rng->index & 8 ? 2 : 1)};
        return question_of_one(with_signs(a, rng->index % 4));
    }
    return question_of_one(random_signs(rng, random_parts(rng, random_reach(rng))));
}

// An odd number of 54 bits needs one bit more than a double has. Both parts are then
// multiplied, so that `nudge` moves the value by far less than that bit.
static json_t *off_halfway(rng *rng, int64_t nudge) {
    exact mantissa = rng->index % 8
                         ? random_between(rng, two_to(52), q_sub(two_to(53), q_int(1)))
                         : q_sub(two_to(53), q_int(1));
    exact odd = q_add(q_mul(mantissa, q_int(2)), q_int(1));
    parts a = parts_of(q_mul(odd, two_to(rng_between(rng, -110, 60))));
    a = random_spelling(rng, parts_times(a, q_int(1024)), random_ceiling(rng));
    a.top = q_add(a.top, q_int(nudge));
    return question_of_one(random_signs(rng, a));
}

// In gaps between doubles.
static exact distance_from_halfway(const json_t *question) {
    exact a = q_field(question, "a");
    exact gaps = q_sign(a) ? q_div(a, two_to(double_exponent(a))) : a;
    return q_abs(q_sub(q_sub(gaps, q_floor(gaps)), q_ratio(1, 2)));
}

static json_t *make_halfway(rng *rng) {
    return off_halfway(rng, 0);
}

static bool is_halfway(const json_t *question) {
    return q_sign(distance_from_halfway(question)) == 0;
}

static json_t *make_near_halfway(rng *rng) {
    return off_halfway(rng, rng_bool(rng) ? 1 : -1);
}

static bool is_near_halfway(const json_t *question) {
    return !is_halfway(question) &&
           q_less(distance_from_halfway(question), q_ratio(1, 1024));
}

// clang-format off
#define CLASSES_OF_ONE                                                                 \
    {"reducible", "The parts share a factor.", make_reducible, is_reducible, 0},       \
    {"coprime", "The parts share no factor.", make_coprime, is_coprime, 0},            \
    {"zero", "Zero, over any denominator.", make_zero, is_zero, 0},                    \
    {"whole", "The denominator divides the numerator.", make_whole, is_whole, 0},      \
    {"signs", "One part is negative, or both are.", make_signs, has_signs, 0},         \
    {"fibonacci", "Consecutive Fibonacci numbers, on which Euclid is slowest.",        \
     make_fibonacci, has_fibonacci, 0},                                                \
    {"random", "Any fraction.", make_random, NULL, 0},                                 \
    {"extreme", "A part lies where one of C's integer types ends.",                    \
     make_extreme, has_extreme, INT32_MAX}
// clang-format on

const case_class fraction_reduce_classes[] = {CLASSES_OF_ONE, {0}};

const case_class fraction_double_classes[] = {
    CLASSES_OF_ONE,
    {"halfway", "Exactly between two doubles.", make_halfway, is_halfway, NO_LIMIT},
    {"near-halfway", "A hair to one side of the middle between two doubles.",
     make_near_halfway, is_near_halfway, NO_LIMIT},
    {0},
};
