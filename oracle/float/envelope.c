// An answer has decisions (flags, words, indices, lengths of lists) and measures (its
// fractions). To pass among several true answers, its decisions must be those of one of
// them, and its measures must be near those of the ones that decide alike.
#include "oracle/float/compare.h"
#include "oracle/float/width.h"
#include "oracle/geometry/lattice.h"

static bool is_measure(const json_t *truth) {
    return json_is_string(truth) && q_read(truth);
}

static bool decides_alike(const json_t *truth, const json_t *claim) {
    if (is_measure(truth))
        return q_read(claim) != NULL;
    if (!json_is_array(truth) && !json_is_object(truth))
        return json_equal(truth, claim) || (json_is_integer(truth) && q_read(claim) &&
                                            q_equal(q_read(truth), q_read(claim)));
    bool alike = claim && json_typeof(truth) == json_typeof(claim) &&
                 json_array_size(truth) == json_array_size(claim);
    for (size_t i = 0; i < json_array_size(truth); i++)
        alike =
            alike && decides_alike(json_array_get(truth, i), json_array_get(claim, i));
    const char *name = NULL;
    json_t *part = NULL;
    json_object_foreach((json_t *)truth, name, part) alike =
        alike && decides_alike(part, json_object_get(claim, name));
    return alike;
}

// A measure can be least inside the box, as a distance of 0 is. So the range that the
// corners give is widened by its own width each way, and then by the margin.
static bool is_in_range(const envelope *within, const json_t *truths, exact claim) {
    exact low = q_item(truths, 0), high = low;
    if (!low || !claim)
        return false;
    for (size_t i = 1; i < json_array_size(truths); i++) {
        low = q_min(low, q_item(truths, i));
        high = q_max(high, q_item(truths, i));
    }
    exact width = q_sub(high, low);
    exact nearest = q_min(q_max(claim, q_sub(low, width)), q_add(high, width));
    int bits = ((const dialect *)within->plan->op)->conventions.bits;
    double middle = float_nearest(bits, nearest), given = float_nearest(bits, claim);
    return compare_numbers(nearest, claim, &within->plan->rules) ||
           (float_step(bits, middle, -within->ulps) <= given &&
            given <= float_step(bits, middle, within->ulps));
}

// The part with this name, or else this index, of each that has one.
static json_t *parts_of(const json_t *truths, const char *name, size_t index) {
    json_t *parts = json_array();
    for (size_t i = 0; i < json_array_size(truths); i++) {
        const json_t *one = json_array_get(truths, i);
        json_array_append(parts, name ? json_object_get(one, name)
                                      : json_array_get(one, index));
    }
    return parts;
}

// It frees `truths`, which all decide as the claim does.
static bool measures_fit(const envelope *within, json_t *truths, const json_t *claim) {
    json_t *first = json_array_get(truths, 0), *part = NULL;
    bool fit =
        first && (!is_measure(first) || is_in_range(within, truths, q_read(claim)));
    for (size_t i = 0; i < json_array_size(first); i++)
        fit = fit &&
              measures_fit(within, parts_of(truths, NULL, i), json_array_get(claim, i));
    const char *name = NULL;
    json_object_foreach(first, name, part) fit =
        fit &&
        measures_fit(within, parts_of(truths, name, 0), json_object_get(claim, name));
    json_decref(truths);
    return fit;
}

// In a list of numbers, the even places are x and the odd ones y.
static void gather_axis(const json_t *value, size_t axis, size_t place, json_t *found) {
    if (place % 2 == axis && q_read(value))
        json_array_append(found, (json_t *)value);
    for (size_t i = 0; i < json_array_size(value); i++)
        gather_axis(json_array_get(value, i), axis, i, found);
}

static bool is_among(const envelope *within, const json_t *truths, const char *name,
                     const json_t *claim) {
    bool among = true;
    for (size_t axis = 0; axis < 2; axis++) {
        json_t *known = json_array(), *claimed = json_array();
        for (size_t i = 0; i < json_array_size(truths); i++)
            gather_axis(json_object_get(json_array_get(truths, i), name), axis, 0,
                        known);
        gather_axis(claim, axis, 0, claimed);
        among = among && (json_array_size(claimed) || !json_array_size(known));
        for (size_t i = 0; i < json_array_size(claimed); i++)
            among = among && is_in_range(within, known, q_item(claimed, i));
        json_decref(known);
        json_decref(claimed);
    }
    return among;
}

// An exact touch lies between corners that decide differently, and at none of them.
static bool is_coincidence_between(const envelope *within, const json_t *truths,
                                   const json_t *claim) {
    const char *coincidences =
                   ((const dialect *)within->plan->op)->traits->coincidences,
               *name = NULL;
    json_t *first = json_array_get(truths, 0), *part = NULL;
    bool settled = true, named = false, near = true;
    for (size_t i = 1; i < json_array_size(truths); i++)
        settled = settled && decides_alike(first, json_array_get(truths, i));
    json_object_foreach(first, name, part) {
        const json_t *own = json_object_get(claim, name);
        if (json_is_string(part) && !is_measure(part))
            named = json_string_length(own) &&
                    string_lists(coincidences, json_string_value(own));
        else
            near = near && is_among(within, truths, name, own);
    }
    return !settled && named && near;
}

static void count_pairs(const json_t *answer, json_t *counts) {
    const json_t *pairs = json_object_get(answer, "pairs");
    for (size_t i = 0; i < json_array_size(pairs); i++) {
        text key = {0};
        text_add_json(&key, json_array_get(pairs, i));
        json_int_t before = json_integer_value(json_object_get(counts, key.data));
        json_object_set_new(counts, key.data, json_integer(before + 1));
        text_free(&key);
    }
}

static bool pairs_ascend(const json_t *pairs) {
    bool ascend = json_is_array(pairs);
    for (size_t i = 1; i < json_array_size(pairs) && ascend; i++) {
        ivec before = ivec_read(json_array_get(pairs, i - 1));
        ivec next = ivec_read(json_array_get(pairs, i));
        ascend = before.x < next.x || (before.x == next.x && before.y < next.y);
    }
    return ascend;
}

// Each pair is a decision of its own. One that every corner has must be there, and one
// that none has must not.
static bool pairs_fit(const json_t *truths, const json_t *claim) {
    json_t *known = json_object(), *claimed = json_object(), *count = NULL;
    for (size_t i = 0; i < json_array_size(truths); i++)
        count_pairs(json_array_get(truths, i), known);
    count_pairs(claim, claimed);
    bool fit = true;
    const char *pair = NULL;
    json_object_foreach(claimed, pair, count) fit = fit && json_object_get(known, pair);
    json_object_foreach(known, pair, count) fit =
        fit && ((size_t)json_integer_value(count) < json_array_size(truths) ||
                json_object_get(claimed, pair));
    json_decref(known);
    json_decref(claimed);
    return fit;
}

bool envelope_holds(const envelope *within, const json_t *truths, const json_t *claim) {
    if (json_object_get(json_array_get(truths, 0), "pairs"))
        return pairs_ascend(json_object_get(claim, "pairs")) &&
               pairs_fit(truths, claim);
    json_t *alike = json_array();
    for (size_t i = 0; i < json_array_size(truths); i++)
        if (decides_alike(json_array_get(truths, i), claim))
            json_array_append(alike, json_array_get(truths, i));
    return measures_fit(within, alike, claim) ||
           is_coincidence_between(within, truths, claim);
}
