#include "oracle/float/compare.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/float/translate.h"
#include "oracle/float/width.h"

// No float is a third, so a decimal is right if it rounds to the same float as the
// truth. A program that writes "n/d" claims to be exact, and is held to that.
static bool rounds_alike(int bits, const json_t *expected, const json_t *actual) {
    if (!bits || !json_is_string(expected))
        return false;
    exact truth = q_read(expected);
    if (truth && json_is_number(actual))
        return float_nearest(bits, truth) ==
               float_round(bits, json_number_value(actual));
    bool decimal = json_is_string(actual) && !strchr(json_string_value(actual), '/');
    exact given = truth && decimal ? q_read(actual) : NULL;
    return given && float_nearest(bits, truth) == float_nearest(bits, given);
}

static json_t *respelt(int bits, const json_t *expected, const json_t *actual) {
    if (json_equal(expected, actual) || rounds_alike(bits, expected, actual))
        return json_incref((json_t *)expected);
    json_t *copy = json_copy((json_t *)actual), *part = NULL;
    for (size_t i = 0; i < json_array_size(actual); i++)
        json_array_set_new(
            copy, i,
            respelt(bits, json_array_get(expected, i), json_array_get(actual, i)));
    const char *name = NULL;
    json_object_foreach((json_t *)actual, name, part) json_object_set_new(
        copy, name, respelt(bits, json_object_get(expected, name), part));
    return copy;
}

static double item_of(const json_t *list, size_t index) {
    exact value = q_item(list, index);
    return value ? q_to_double(value) : 0;
}

static json_t *reversed(const json_t *list) {
    return json_pack("[OO]", json_array_get(list, 1), json_array_get(list, 0));
}

typedef struct {
    double low, high;
    json_t *pair;
} keyed_pair;

static int by_key(const void *left, const void *right) {
    const keyed_pair *a = left, *b = right;
    return a->low != b->low ? (a->low > b->low) - (a->low < b->low)
                            : (a->high > b->high) - (a->high < b->high);
}

static json_t *sorted_pairs(const json_t *pairs) {
    size_t count = json_array_size(pairs);
    keyed_pair *all = must_alloc(count, sizeof *all);
    for (size_t i = 0; i < count; i++) {
        json_t *pair = json_array_get(pairs, i);
        bool backwards =
            json_array_size(pair) == 2 && item_of(pair, 0) > item_of(pair, 1);
        pair = backwards ? reversed(pair) : json_incref(pair);
        all[i] = (keyed_pair){item_of(pair, 0), item_of(pair, 1), pair};
    }
    qsort(all, count, sizeof *all, by_key);
    json_t *sorted = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(sorted, all[i].pair);
    free(all);
    return sorted;
}

// Rounding can spoil an order by x, so two ends are put the way that the true ones run.
static json_t *ends_in_order(const json_t *expected, const json_t *ends) {
    double along = 0;
    for (size_t axis = 0; axis < 2; axis++)
        along += (item_of(json_array_get(expected, 1), axis) -
                  item_of(json_array_get(expected, 0), axis)) *
                 (item_of(json_array_get(ends, 1), axis) -
                  item_of(json_array_get(ends, 0), axis));
    return json_array_size(ends) == 2 && along < 0 ? reversed(ends)
                                                   : json_incref((json_t *)ends);
}

json_t *dialect_align(const test_plan *plan, const json_t *expected,
                      const json_t *actual) {
    const dialect *own = (const dialect *)plan->op;
    const char *name = own->conventions.any_order ? own->traits->list : NULL;
    const json_t *list = name ? json_object_get(actual, name) : NULL;
    size_t mark = exact_mark();
    json_t *ordered = json_copy((json_t *)actual);
    if (name && json_is_array(list))
        json_object_set_new(ordered, name,
                            strcmp(name, "pairs") == 0
                                ? sorted_pairs(list)
                                : ends_in_order(json_object_get(expected, name), list));
    json_t *aligned = respelt(own->conventions.bits, expected, ordered);
    json_decref(ordered);
    exact_release(mark);
    return aligned;
}

json_t *dialect_in_decimals(int bits, const json_t *answer) {
    size_t mark = exact_mark();
    exact value = bits && json_is_string(answer) ? q_read(answer) : NULL;
    json_t *copy = value ? json_real(float_nearest(bits, value)) : NULL, *part = NULL;
    exact_release(mark);
    copy = copy ? copy : json_copy((json_t *)answer);
    for (size_t i = 0; i < json_array_size(answer); i++)
        json_array_set_new(copy, i,
                           dialect_in_decimals(bits, json_array_get(answer, i)));
    const char *name = NULL;
    json_object_foreach((json_t *)answer, name, part)
        json_object_set_new(copy, name, dialect_in_decimals(bits, part));
    return copy;
}

bool dialect_accepts_exactly(const test_plan *plan, const test_case *test,
                             const json_t *actual, text *why) {
    const dialect *own = (const dialect *)plan->op;
    json_t *aligned = dialect_align(plan, test->expected, actual);
    bool right = compare_fields(test->expected, aligned, &plan->rules);
    if (!right && own->plain->compare) {
        json_t *plain = translate_question(own, test->question);
        right = own->plain->compare(plain, test->expected, aligned, &plan->rules, why);
        json_decref(plain);
    }
    json_decref(aligned);
    return right;
}

bool dialect_accepts(const test_plan *plan, const test_case *test, const json_t *actual,
                     text *why) {
    int64_t margin = ((const dialect *)plan->op)->conventions.margin;
    return dialect_accepts_exactly(plan, test, actual, why) ||
           (margin > 0 &&
            margin_explains(plan, test, actual, (leeway){.ulps = margin}));
}
