// Simpler questions in a dialect. The engine keeps those that are valid and shorter.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "oracle/engine/simplify.h"
#include "oracle/float/cases.h"
#include "oracle/float/coordinates.h"
#include "oracle/float/width.h"

enum { MOST_MOVED = 24, NEAR_ULPS = 3 };

typedef struct {
    const dialect *dialect;
    int bits;
    coordinates now;
    json_t *candidates;
} mover;

static coordinates fresh(const mover *job) {
    return coordinates_of(job->dialect->plain, job->now.question,
                          job->dialect->conventions.sized);
}

static void offer(const mover *job, coordinates *next) {
    json_array_append_new(job->candidates, coordinates_write(next, job->bits));
}

// If every coordinate is a whole number of 1/parts, the plain op's own moves apply.
static bool offer_plain_moves(const mover *job, double parts) {
    coordinates whole = fresh(job);
    bool applies = true;
    for (coordinate *at = whole.items; at < whole.items + whole.count && applies;
         at++) {
        double count = round(at->value * parts);
        applies =
            fabs(count) <= 0x1p32 && float_round(job->bits, count / parts) == at->value;
        at->value = count;
    }
    if (!applies) {
        coordinates_free(&whole);
        return false;
    }
    coordinates_set_sized(&whole, false);
    json_t *plain = coordinates_write(&whole, 0), *simpler = json_array();
    for (size_t group = 0;
         simplify_question(job->dialect->plain, plain, group, simpler);)
        group++;
    for (size_t i = 0; i < json_array_size(simpler); i++) {
        coordinates next =
            coordinates_of(job->dialect->plain, json_array_get(simpler, i), false);
        coordinates_set_sized(&next, job->dialect->conventions.sized);
        for (size_t j = 0; j < next.count; j++)
            next.items[j].value /= parts;
        offer(job, &next);
    }
    json_decref(simpler);
    json_decref(plain);
    return true;
}

static void move_to_origin(coordinates *all) {
    double least[AXIS_COUNT] = {HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL};
    for (const coordinate *at = all->items; at < all->items + all->count; at++)
        least[at->axis] =
            is_position(*at) ? fmin(least[at->axis], at->value) : least[at->axis];
    for (coordinate *at = all->items; at < all->items + all->count; at++)
        at->value -= is_position(*at) ? least[at->axis] : 0;
}

// Undoes what made the case: gives the least whole numbers with the same proportions.
static void offer_whole(const mover *job, bool each_axis) {
    coordinates next = fresh(job);
    move_to_origin(&next);
    fmpq *unit[] = {exact_new(), exact_new()};
    for (int pass = 0; pass < 2; pass++) {
        for (coordinate *at = next.items; at < next.items + next.count; at++) {
            fmpq *own = unit[each_axis && at->axis == AXIS_Y];
            exact value = float_exact(isfinite(at->value) ? at->value : 0, 0);
            if (pass == 0)
                fmpq_gcd(own, own, value);
            else if (q_sign(own))
                at->value = float_nearest(job->bits, q_div(value, own));
        }
    }
    offer(job, &next);
}

// Scales by a power of two until the largest is about 2^exponent. Then it rounds to
// whole numbers of 1/parts, unless `parts` is 0.
static void offer_scaled(const mover *job, bool moved, int exponent, double parts) {
    coordinates next = fresh(job);
    if (moved)
        move_to_origin(&next);
    double most = 0;
    for (size_t i = 0; i < next.count; i++)
        most = fmax(most, fabs(next.items[i].value));
    for (coordinate *at = next.items; most > 0 && at < next.items + next.count; at++) {
        at->value = ldexp(at->value, exponent - ilogb(most));
        at->value = parts > 0 ? round(at->value * parts) / parts : at->value;
    }
    offer(job, &next);
}

// With `together`, those within a few floats of it go along, and stay as many away.
static void offer_number(const mover *job, size_t index, double goal, bool together) {
    coordinates next = fresh(job);
    coordinate from = next.items[index];
    goal = float_round(job->bits, goal);
    next.items[index].value = goal;
    for (int steps = -NEAR_ULPS; together && steps <= NEAR_ULPS; steps++)
        for (size_t i = 0; i < next.count; i++)
            if (next.items[i].axis == from.axis &&
                job->now.items[i].value == float_step(job->bits, from.value, steps))
                next.items[i].value = float_step(job->bits, goal, steps);
    offer(job, &next);
}

static double to_digits(double value, int digits) {
    char rounded[32];
    snprintf(rounded, sizeof rounded, "%.*g", digits, value);
    return strtod(rounded, NULL);
}

static void offer_numbers(const mover *job, size_t index) {
    double value = job->now.items[index].value;
    double goals[] = {0,
                      1,
                      2,
                      -value,
                      floor(value),
                      ceil(value),
                      round(value * 4) / 4,
                      to_digits(value, 1),
                      to_digits(value, 2),
                      to_digits(value, 3),
                      to_digits(value, 5),
                      to_digits(value, 7),
                      to_digits(value, 11)};
    for (size_t i = 0; i < 2 * COUNT_OF(goals); i++)
        if (float_round(job->bits, goals[i / 2]) != value)
            offer_number(job, index, goals[i / 2], i % 2);
}

void dialect_shrink(const json_t *question, json_t *candidates) {
    const dialect *dialect = dialect_of(question);
    mover job = {dialect, dialect->conventions.bits,
                 coordinates_of(dialect->plain, question, dialect->conventions.sized),
                 candidates};
    if (!offer_plain_moves(&job, 1) && !offer_plain_moves(&job, 10))
        offer_plain_moves(&job, 100);
    static const double parts[] = {0, 1, 4, 10, 100, 1000};
    for (int moved = 0; job.bits && moved < 2; moved++) {
        offer_whole(&job, moved);
        for (int exponent = 0; exponent <= 6; exponent += 2)
            for (size_t i = 0; i < COUNT_OF(parts); i++)
                offer_scaled(&job, moved, exponent, parts[i]);
    }
    for (size_t i = 0; job.bits && i < job.now.count && i < MOST_MOVED; i++)
        offer_numbers(&job, i);
    coordinates_free(&job.now);
}
