// The moved questions fill a box, with a side for each coordinate. We solve its
// corners, since the products that decide these ops are greatest and least there.
#include <math.h>
#include <stdlib.h>

#include "oracle/float/compare.h"
#include "oracle/float/coordinates.h"
#include "oracle/float/translate.h"
#include "oracle/float/width.h"

// Up to this many coordinates, every corner is tried; past it, a sample.
enum { MOST_EXHAUSTED = 8, SAMPLE = 512, INNER_SAMPLE = 64 };

typedef struct {
    double low, high;
} range;

static range range_of(const coordinates *all, size_t index, int bits, leeway allowed) {
    double value = all->items[index].value, largest = 0;
    if (!allowed.of_largest)
        return (range){float_step(bits, value, -allowed.ulps),
                       float_step(bits, value, allowed.ulps)};
    for (size_t i = 0; i < all->count; i++)
        largest = fmax(largest, fabs(all->items[i].value));
    double reach = largest - float_step(bits, largest, -allowed.ulps);
    return (range){fmax(value - reach, -largest), fmin(value + reach, largest)};
}

static void move_to_corner(coordinates *all, const range *ranges, size_t number) {
    rng rng = rng_stream(0, "corner", number, NO_LIMIT);
    size_t mixed =
        number * 167; // odd, so each corner comes once, and early ones differ much
    for (size_t i = 0; i < all->count; i++) {
        bool up = all->count <= MOST_EXHAUSTED ? mixed >> i & 1 : rng_bool(&rng);
        all->items[i].value = up ? ranges[i].high : ranges[i].low;
    }
}

// Two ends that nearly meet, on nearly one line, miss each other at every corner.
static void move_together(coordinates *all, const range *ranges) {
    coordinate *at = all->items;
    for (size_t i = 0; i < all->count; i++) {
        for (size_t j = 0; j < i; j++) {
            double goal = fmin(fmax(at[j].value, ranges[i].low), ranges[i].high);
            if (at[i].axis == at[j].axis && ranges[j].low <= goal &&
                goal <= ranges[j].high) {
                at[i].value = at[j].value = goal;
                break;
            }
        }
    }
}

// Number 0 is the question with near coordinates made equal, and the rest are corners.
static json_t *moved_question(const dialect *dialect, const json_t *question,
                              size_t number, leeway allowed) {
    int bits = dialect->conventions.bits;
    coordinates all =
        coordinates_of(dialect->plain, question, dialect->conventions.sized);
    range *ranges = must_alloc(all.count, sizeof *ranges);
    for (size_t i = 0; i < all.count; i++)
        ranges[i] = range_of(&all, i, bits, allowed);
    if (number == 0)
        move_together(&all, ranges);
    else
        move_to_corner(&all, ranges, number);
    free(ranges);
    coordinates_mend(&all);
    return coordinates_write(&all, bits);
}

static size_t count_corners(const dialect *dialect, const json_t *question) {
    coordinates all = coordinates_of(dialect->plain, question, false);
    coordinates_free(&all);
    return all.count <= MOST_EXHAUSTED ? (size_t)1 << all.count : SAMPLE;
}

// Parallel segments may cross anywhere after a small move, but never off their ends.
static bool points_are_on_the_map(const test_plan *plan, const json_t *question,
                                  const json_t *points, leeway allowed) {
    const dialect *own = (const dialect *)plan->op;
    coordinates all = coordinates_of(own->plain, question, false);
    allowed.ulps *= 2; // once for the input, and once for the answer
    bool on = true;
    for (size_t i = 0; i < 2 * json_array_size(points); i++) {
        range map = {INFINITY, -INFINITY};
        for (size_t k = 0; k < all.count; k++) {
            range one = range_of(&all, k, own->conventions.bits, allowed);
            if (all.items[k].axis == (i % 2 ? AXIS_Y : AXIS_X))
                map = (range){fmin(map.low, one.low), fmax(map.high, one.high)};
        }
        exact claim = q_item(json_array_get(points, i / 2), i % 2);
        double given = claim ? float_nearest(own->conventions.bits, claim) : 0;
        double nearest = fmin(fmax(given, map.low), map.high);
        on &= !claim || given == nearest ||
              compare_numbers(float_exact(nearest, 0), claim, &plan->rules);
    }
    coordinates_free(&all);
    return on;
}

// Adds the true answers at some corners of one box, until they account for `actual`.
static bool box_explains(const envelope *within, const test_case *test,
                         const json_t *actual, const json_t *claim, leeway box,
                         size_t corners, json_t *truths) {
    const test_plan *plan = within->plan;
    const dialect *own = (const dialect *)plan->op;
    bool explained = false;
    text unread = {0};
    for (size_t done = 0; done <= corners && !explained; done++) {
        size_t mark = exact_mark();
        test_case moved = {.question = moved_question(own, test->question, done, box)};
        moved.expected = translate_solve(own, moved.question);
        json_array_append_new(truths, rules_keep(&plan->rules, moved.expected));
        bool is_time_to_look = (done & (done - 1)) == 0;
        explained = (is_time_to_look && envelope_holds(within, truths, claim)) ||
                    (plan->rules.any_tie &&
                     dialect_accepts_exactly(plan, &moved, actual, &unread));
        test_case_free(&moved);
        exact_release(mark);
    }
    text_free(&unread);
    return explained;
}

// Smaller boxes count too, for an answer such as a hit at the last moment, which the
// corners of the largest have already left far behind.
bool margin_explains(const test_plan *plan, const test_case *test, const json_t *actual,
                     leeway allowed) {
    json_t *claim = dialect_align(plan, test->expected, actual);
    json_t *truths = json_pack("[o]", rules_keep(&plan->rules, test->expected));
    size_t corners = count_corners((const dialect *)plan->op, test->question);
    size_t mark = exact_mark();
    bool possible = !json_object_get(json_array_get(truths, 0), "points") ||
                    points_are_on_the_map(plan, test->question,
                                          json_object_get(claim, "points"), allowed);
    exact_release(mark);
    bool explained = false;
    for (leeway box = allowed; possible && !explained && box.ulps > 0; box.ulps /= 2) {
        explained = box_explains(&(envelope){plan, allowed.ulps}, test, actual, claim,
                                 box, corners, truths);
        corners = corners < INNER_SAMPLE ? corners : INNER_SAMPLE;
    }
    json_decref(truths);
    json_decref(claim);
    return explained;
}
