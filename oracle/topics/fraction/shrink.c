// Simpler spellings, and moves that keep two fractions as near as they were.
#include "oracle/topics/fraction/fraction.h"

static exact scaled(exact whole, exact factor) {
    exact size = q_floor(q_mul(q_abs(whole), factor));
    return q_sign(whole) < 0 ? q_neg(size) : size;
}

static parts both_scaled(parts a, exact factor) {
    return (parts){scaled(a.top, factor), scaled(a.bottom, factor)};
}

static void offer(const json_t *question, const char *name, parts simpler,
                  json_t *candidates) {
    json_t *candidate = json_deep_copy(question);
    json_object_set_new(candidate, name, parts_json(simpler));
    json_array_append_new(candidates, candidate);
}

static json_t *last_of(const json_t *candidates) {
    return json_array_get(candidates, json_array_size(candidates) - 1);
}

static void offer_two(const json_t *question, parts a, parts b, json_t *candidates) {
    offer(question, "a", a, candidates);
    json_object_set_new(last_of(candidates), "b", parts_json(b));
}

// One step of Euclid's, which takes Fibonacci numbers to the pair before.
static parts difference_of_parts(parts a) {
    exact top = q_abs(a.top), bottom = q_abs(a.bottom);
    return q_less(top, bottom) ? (parts){q_sub(bottom, top), top}
                               : (parts){bottom, q_sub(top, bottom)};
}

static void shrink_one(const json_t *question, const char *name, json_t *candidates) {
    parts a = parts_field(question, name), lowest = parts_of(parts_value(a));
    exact sign = q_int(q_sign(a.bottom));
    exact common = q_div(a.bottom, lowest.bottom);
    offer(question, name, lowest, candidates);
    offer(question, name, parts_times(lowest, sign), candidates);
    offer(question, name, parts_times(lowest, q_add(sign, sign)), candidates);
    offer(question, name,
          (parts){q_mul(q_int(q_sign(lowest.top)), common), q_add(common, common)},
          candidates);
    offer(question, name, (parts){q_mul(q_int(q_sign(lowest.top)), common), common},
          candidates);
    offer(question, name, both_scaled(a, q_ratio(1, 2)), candidates);
    offer(question, name, difference_of_parts(a), candidates);
}

static exact height(parts a) {
    return q_max(q_abs(a.top), q_abs(a.bottom));
}

static void shrink_two(const json_t *question, exact factor, json_t *candidates) {
    parts a = parts_field(question, "a"), b = parts_field(question, "b");
    offer_two(question, both_scaled(a, factor), both_scaled(b, factor), candidates);
    // The plainest two fractions of a size that are as near as any can be.
    exact n = scaled(q_max(height(a), height(b)), factor), one = q_int(1);
    parts lower = {q_sub(n, q_int(2)), q_sub(n, one)}, upper = {q_sub(n, one), n};
    offer_two(question, lower, upper, candidates);
    offer_two(question, upper, lower, candidates);
}

// The same place, counted in steps, on the plainest grid.
static void shrink_grid(const json_t *question, json_t *candidates) {
    offer(question, "a", parts_of(snap_position(question)), candidates);
    json_object_set_new(last_of(candidates), "steps", json_integer(1));
}

void fraction_shrink(const json_t *question, json_t *candidates) {
    if (json_object_get(question, "b")) {
        shrink_two(question, two_to(-16), candidates);
        for (int64_t bits = 1; bits <= 4; bits++)
            shrink_two(question, q_sub(q_int(1), two_to(-bits)), candidates);
        offer_two(question, difference_of_parts(parts_field(question, "a")),
                  difference_of_parts(parts_field(question, "b")), candidates);
        shrink_one(question, "b", candidates);
    }
    if (json_object_get(question, "steps"))
        shrink_grid(question, candidates);
    shrink_one(question, "a", candidates);
}
