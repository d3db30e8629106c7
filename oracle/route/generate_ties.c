// Two different spots at the same distance from the origin, or very nearly.
#include "oracle/route/generate.h"

#include "oracle/route/plan.h"

// Under a roof, on its axis. Sides of unequal length round differently in doubles.
static void add_roof(plan *route, frame grid) {
    int64_t run = dice_between(route->dice, 1, grid.span / 2);
    int64_t drop = dice_between(route->dice, 1, grid.span / 2);
    int64_t height = dice_between(route->dice, 1, drop);
    int64_t left = dice_between(route->dice, 1, 2);
    int64_t right = dice_between(route->dice, 1, 2);
    plan_add(route, frame_at(grid, -left * run, height - left * drop));
    plan_add(route, frame_at(grid, 0, height));
    plan_add(route, frame_at(grid, right * run, height - right * drop));
}

// Midway between the two legs of a hairpin.
static void add_hairpin(plan *route, frame grid) {
    int64_t half = dice_between(route->dice, 1, grid.span - 1);
    int64_t turn = dice_between(route->dice, half + 1, grid.span);
    plan_add(route, frame_at(grid, -dice_between(route->dice, 1, grid.span), half));
    plan_add(route, frame_at(grid, turn, half));
    plan_add(route, frame_at(grid, turn, -half));
    plan_add(route, frame_at(grid, -dice_between(route->dice, 1, grid.span), -half));
}

// From one end to the other the long way round, so that the two ends are nearest.
static void add_horseshoe(plan *route, peg start, peg end) {
    plan_add(route, start);
    plan_add(route, peg_times(2, start));
    plan_add(route, peg_times(2, end));
    plan_add(route, end);
}

json_t *route_make_tie_apart(dice *dice) {
    plan route = plan_start(dice);
    if (dice->index % 4 == 3) {
        peg start = peg_roll_nonzero(dice, route.reach / 2);
        add_horseshoe(&route, start, peg_turn(start));
    } else if (dice->index % 4 == 2) {
        add_hairpin(&route, frame_roll(dice, route.reach));
    } else {
        add_roof(&route, frame_roll(dice, route.reach));
    }
    return plan_finish(&route);
}

// The later spot is nearer, by less than one part in 2⁵⁵.
static plan plan_near_tie(dice *dice) {
    plan route = {.dice = dice, .reach = NEAR_TIE_REACH};
    if (dice->index % 2 == 0) {
        // The two ends' squared distances are 5k² + 2k + 2 and 5k² + 2k + 1.
        int64_t k = dice_between(dice, NEAR_TIE_REACH / 8, NEAR_TIE_REACH / 4 - 1);
        add_horseshoe(&route, (peg){2 * k + 1, k - 1}, (peg){2 * k, k + 1});
        return route;
    }
    // A roof whose slopes, k/(k+1) and (k+1)/(k+2), differ by about 1/k².
    int64_t k = dice_between(dice, NEAR_TIE_REACH / 4, NEAR_TIE_REACH - 2);
    int64_t height = dice_between(dice, 1, dice_flip(dice) ? LEAST_LIMIT : k);
    plan_add(&route, (peg){-(k + 1), height - k});
    plan_add(&route, (peg){0, height});
    plan_add(&route, (peg){k + 2, height - (k + 1)});
    return route;
}

json_t *route_make_near_tie(dice *dice) {
    plan route = plan_near_tie(dice);
    return plan_finish(&route);
}

json_t *route_make_near_tie_early(dice *dice) {
    plan route = plan_near_tie(dice);
    plan_reverse(&route);
    return plan_finish(&route);
}
