// Classes of question about a double and a grid. Only in `near-half` and `random` can
// rounding the product change the answer.
#include "oracle/topics/fraction/fraction.h"
#include "oracle/topics/fraction/generate.h"

static json_t *question_at(exact value, exact steps) {
    return json_pack("{sosI}", "a", q_json(value), "steps",
                     (json_int_t)q_to_int(steps));
}

static exact random_steps(rng *rng, int64_t most) {
    return random_any_size(rng, q_int(1), q_int(most));
}

static exact distance_from_half(const json_t *question) {
    exact position = snap_position(question);
    return q_abs(q_sub(q_sub(position, q_floor(position)), q_ratio(1, 2)));
}

static bool is_within(const json_t *question, exact steps_from_zero) {
    return q_at_most(q_abs(snap_position(question)), steps_from_zero);
}

// Thirds, fifths and so on, which are at least 1/18 from a half.
static json_t *make_between(rng *rng) {
    int64_t bottom = 2 * rng_between(rng, 1, 4) + 1;
    int64_t reach = rng_bound(rng) / bottom;
    int64_t top = rng_between(rng, 0, reach - 1) * bottom;
    top += rng_between(rng, 1, bottom - 1);
    exact steps = random_steps(rng, reach);
    return question_at(q_div(q_ratio(rng->index % 2 ? -top : top, bottom), steps),
                       steps);
}

static bool is_between(const json_t *question) {
    exact distance = distance_from_half(question);
    return q_less(q_ratio(1, 100), distance) && q_less(distance, q_ratio(49, 100)) &&
           is_within(question, two_to(31));
}

// An odd number of steps, divided by 2^shortfall, that a double holds exactly.
static json_t *odd_multiple(rng *rng, int64_t shortfall) {
    exact reach = q_int(rng_bound(rng));
    int64_t power = rng_between(rng, 0, (int64_t)fmpq_height_bits(reach) - 2);
    exact odds = q_floor(q_div(reach, two_to(power + 1)));
    exact odd = q_sub(q_mul(random_any_size(rng, q_int(1), odds), q_int(2)), q_int(1));
    exact tops = q_max(q_int(1), q_floor(q_div(reach, q_add(odd, odd))));
    exact top = q_sub(q_mul(random_up_to(rng, tops), q_int(2)), q_int(1));
    exact value = q_div(rng->index % 2 ? q_neg(top) : top, two_to(power + shortfall));
    return question_at(value, q_mul(odd, two_to(power)));
}

static json_t *make_on_grid(rng *rng) {
    if (rng->index % 8 == 2)
        return question_at(q_int(0), random_steps(rng, rng_bound(rng)));
    return odd_multiple(rng, 0);
}

static bool is_on_grid(const json_t *question) {
    return q_is_whole(snap_position(question));
}

// The first cases are the four halves nearest to zero, where the sign changes.
static json_t *make_half(rng *rng) {
    if (rng->index < 4)
        return question_at(q_ratio(2 * (int64_t)rng->index - 3, 2), q_int(1));
    return odd_multiple(rng, 1);
}

static bool is_half(const json_t *question) {
    return q_sign(distance_from_half(question)) == 0;
}

// A product that is 2^-53 short of a half, which even a long double rounds onto it.
static json_t *barely_short_of_half(rng *rng) {
    exact steps = q_int(2 * rng_between(rng, 1 << 29, INT32_MAX / 2) + 1);
    exact unit = two_to(53), wanted = q_sub(two_to(52), q_int(1));
    exact mantissa = whole_mod(q_mul(wanted, whole_inverse(steps, unit)), unit);
    return question_at(q_div(mantissa, unit), steps);
}

// A product that rounds up onto the half where int32_t ends, so that only the exact one
// says whether its step fits.
static json_t *rounds_onto_end(rng *rng, int64_t below) {
    exact half = q_ratio(2 * below + 1, 2);
    for (;;) {
        exact steps = random_steps(rng, INT32_MAX);
        exact value = double_nearest(q_div(half, steps));
        exact product = q_mul(value, steps);
        if (q_less(product, half) && q_equal(double_nearest(product), half))
            return question_at(value, steps);
    }
}

// The double nearest to a half step or, if that is on it, the one before or after.
static json_t *make_near_half(rng *rng) {
    if (rng->index == 1 || rng->index == 2)
        return rounds_onto_end(rng,
                               rng->index == 1 ? INT32_MAX : (int64_t)INT32_MIN - 1);
    if (rng->index % 4 == 3)
        return barely_short_of_half(rng);
    exact steps = random_steps(rng, rng_bound(rng));
    int64_t reach = rng_bool(rng) ? 1 : rng_bound(rng);
    exact half = q_div(q_ratio(2 * rng_between(rng, -reach, reach - 1) + 1, 2), steps);
    exact value = double_nearest(half);
    if (q_equal(value, half)) {
        exact nudge = q_mul(value, two_to(-53));
        value = rng_bool(rng) ? q_sub(value, nudge) : q_add(value, q_add(nudge, nudge));
    }
    return question_at(double_nearest(value), steps);
}

static bool is_near_half(const json_t *question) {
    return !is_half(question) && q_less(distance_from_half(question), two_to(-16));
}

// The double next to a half, on a grid whose multiplication is exact. The first half is
// the only one where adding 0.5 rounds up to the next step; then come both ends of
// int32_t.
static json_t *make_beside_half(rng *rng) {
    static const int64_t belows[] = {0, -1, INT32_MAX, (int64_t)INT32_MIN - 1};
    size_t which = rng->index / 2;
    int64_t reach = rng_bound(rng);
    int64_t below =
        which < COUNT_OF(belows) ? belows[which] : rng_between(rng, -reach, reach - 1);
    exact half = q_ratio(2 * below + 1, 2);
    exact side = q_int(rng->index % 2 ? 1 : -1);
    exact gap = two_to(double_exponent(q_add(half, q_mul(side, two_to(-60)))));
    exact steps = two_to(rng_between(rng, 0, 30));
    return question_at(q_div(q_add(half, q_mul(side, gap)), steps), steps);
}

static bool is_beside_half(const json_t *question) {
    return is_near_half(question) &&
           q_is_whole(q_div(two_to(30), q_field(question, "steps")));
}

static json_t *make_tiny(rng *rng) {
    exact bottom = random_any_size(rng, two_to(33), random_ceiling(rng));
    exact value = q_div(q_int(rng->index % 2 ? 1 : -1), bottom);
    return question_at(value, random_steps(rng, INT32_MAX));
}

static bool is_tiny(const json_t *question) {
    exact a = q_field(question, "a");
    return q_sign(a) != 0 && q_at_most(q_abs(a), two_to(-33));
}

// Each quarter step from one below to one above either end: first with one step to the
// unit, where the value itself passes the end.
static json_t *make_edge(rng *rng) {
    exact end = q_int(rng->index % 2 ? INT32_MIN : INT32_MAX);
    exact position = q_add(end, q_ratio((int64_t)(rng->index / 2 % 9) - 4, 4));
    exact steps = two_to(rng->index < 18 ? 0 : rng_between(rng, 0, 30));
    return question_at(q_div(position, steps), steps);
}

static bool is_at_edge(const json_t *question) {
    exact position = snap_position(question);
    exact end = q_int(q_sign(position) < 0 ? INT32_MIN : INT32_MAX);
    return q_is_whole(q_mul(position, q_int(4))) &&
           q_at_most(q_abs(q_sub(position, end)), q_int(1));
}

static json_t *make_outside(rng *rng) {
    exact steps = random_steps(rng, INT32_MAX);
    exact least = q_add(q_floor(q_div(q_add(two_to(31), q_int(2)), steps)), q_int(1));
    exact value =
        random_any_size(rng, least, rng_bool(rng) ? two_to(33) : random_ceiling(rng));
    return question_at(rng_bool(rng) ? value : q_neg(value), steps);
}

static bool is_outside(const json_t *question) {
    return !is_within(question, q_add(two_to(31), q_int(1)));
}

static json_t *make_random(rng *rng) {
    parts a = random_signs(rng, random_parts(rng, random_reach(rng)));
    return question_at(parts_value(a), random_steps(rng, rng_bound(rng)));
}

const case_class fraction_snap_classes[] = {
    {"between", "Plainly nearer to one step than to the next.", make_between,
     is_between, 0},
    {"on-grid", "Exactly on a step.", make_on_grid, is_on_grid, 0},
    {"half", "Exactly halfway between two steps.", make_half, is_half, 0},
    {"random", "Any value on any grid.", make_random, NULL, 0},
    {"near-half", "The last double before a half step, or the first after it.",
     make_near_half, is_near_half, NO_LIMIT},
    {"beside-half", "A hair from a half step, where the product is exact.",
     make_beside_half, is_beside_half, NO_LIMIT},
    {"tiny", "Too small to reach a step of the finest grid.", make_tiny, is_tiny,
     NO_LIMIT},
    {"outside", "Beyond the steps that int32_t can count.", make_outside, is_outside,
     NO_LIMIT},
    {"edge", "A whole number of quarter steps, at an end of int32_t.", make_edge,
     is_at_edge, NO_LIMIT},
    {0},
};
