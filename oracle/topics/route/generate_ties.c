// Two different points at the same distance from the origin, or very nearly.
#include "oracle/topics/route/generate.h"

#include "oracle/topics/route/builder.h"

// Under a roof, on its axis. Sides of unequal length round differently in doubles.
static void add_roof(route_builder *route, frame grid) {
    int64_t run = rng_between(route->rng, 1, grid.span / 2);
    int64_t drop = rng_between(route->rng, 1, grid.span / 2);
    int64_t height = rng_between(route->rng, 1, drop);
    int64_t left = rng_between(route->rng, 1, 2);
    int64_t right = rng_between(route->rng, 1, 2);
    builder_add(route, frame_at(grid, -left * run, height - left * drop));
    builder_add(route, frame_at(grid, 0, height));
    builder_add(route, frame_at(grid, right * run, height - right * drop));
}

// Midway between the two legs of a hairpin.
static void add_hairpin(route_builder *route, frame grid) {
    int64_t half = rng_between(route->rng, 1, grid.span - 1);
    int64_t turn = rng_between(route->rng, half + 1, grid.span);
    builder_add(route, frame_at(grid, -rng_between(route->rng, 1, grid.span), half));
    builder_add(route, frame_at(grid, turn, half));
    builder_add(route, frame_at(grid, turn, -half));
    builder_add(route, frame_at(grid, -rng_between(route->rng, 1, grid.span), -half));
}

// From one end to the other the long way round, so that the two ends are nearest.
static void add_horseshoe(route_builder *route, ivec start, ivec end) {
    builder_add(route, start);
    builder_add(route, ivec_scale(2, start));
    builder_add(route, ivec_scale(2, end));
    builder_add(route, end);
}

json_t *route_make_tie_apart(rng *rng) {
    route_builder route = builder_start(rng);
    if (rng->index % 4 == 3) {
        ivec start = ivec_random_nonzero(rng, route.reach / 2);
        add_horseshoe(&route, start, ivec_perpendicular(start));
    } else if (rng->index % 4 == 2) {
        add_hairpin(&route, frame_random(rng, route.reach));
    } else {
        add_roof(&route, frame_random(rng, route.reach));
    }
    return builder_finish(&route);
}

// The later point is nearer, by less than one part in 2⁵⁵.
route_builder builder_near_tie(rng *rng) {
    route_builder route = {.rng = rng, .reach = NEAR_TIE_REACH};
    if (rng->index % 2 == 0) {
        // The two ends' squared distances are 5k² + 2k + 2 and 5k² + 2k + 1.
        int64_t k = rng_between(rng, NEAR_TIE_REACH / 8, NEAR_TIE_REACH / 4 - 1);
        add_horseshoe(&route, (ivec){2 * k + 1, k - 1}, (ivec){2 * k, k + 1});
        return route;
    }
    // A roof whose slopes, k/(k+1) and (k+1)/(k+2), differ by about 1/k².
    int64_t k = rng_between(rng, NEAR_TIE_REACH / 4, NEAR_TIE_REACH - 2);
    int64_t height = rng_between(rng, 1, rng_bool(rng) ? LEAST_LIMIT : k);
    builder_add(&route, (ivec){-(k + 1), height - k});
    builder_add(&route, (ivec){0, height});
    builder_add(&route, (ivec){k + 2, height - (k + 1)});
    return route;
}

// On every fourth case the later point is one hair past a bend, and nearer by about one
// part in 4k⁴: too little for a long double, or for any 64-bit estimate.
static route_builder builder_near_or_nearer_tie(rng *rng) {
    if (rng->index % 4 != 3)
        return builder_near_tie(rng);
    route_builder route = {.rng = rng, .reach = NEAR_TIE_REACH};
    int64_t k = rng_between(rng, NEAR_TIE_REACH / 8, NEAR_TIE_REACH / 4 - 1);
    builder_add(&route, (ivec){-2 * k, 2 * k - 2});
    builder_add(&route, (ivec){-k, k - 1});
    builder_add(&route, (ivec){0, 2 * k});
    return route;
}

json_t *route_make_near_tie(rng *rng) {
    route_builder route = builder_near_or_nearer_tie(rng);
    return builder_finish(&route);
}

json_t *route_make_near_tie_early(rng *rng) {
    route_builder route = builder_near_or_nearer_tie(rng);
    builder_reverse(&route);
    return builder_finish(&route);
}
