// Each generator builds the few nodes that make its class, with the character at the
// origin, and leaves the rest of the route to builder_finish().
#include "oracle/topics/route/generate.h"

#include "oracle/topics/route/builder.h"

// A node from which the segment to `corner` only gets nearer the origin, and would
// get nearer still if it went on. `corner` is not zero, and within half the reach.
static ivec random_beyond(route_builder *route, ivec corner) {
    int64_t most = route->reach / 2;
    if (rng_below(route->rng, 3) == 0)
        most = rng_between(route->rng, 1, most);
    ivec step = ivec_random(route->rng, most);
    int lean = ivec_dot_sign(corner, step);
    return ivec_add(corner, lean == 0 ? corner : ivec_scale(lean, step));
}

// A segment `height` cells from the origin, whose foot is strictly inside it.
static void add_passing(route_builder *route, frame grid, int64_t height) {
    int64_t before = rng_between(route->rng, 1, grid.span);
    int64_t after = rng_between(route->rng, 1, grid.span);
    builder_add(route, frame_at(grid, -before, height));
    builder_add(route, frame_at(grid, after, height));
}

// On a frame t has a small denominator. Ends that are a right angle or more apart, as
// the character sees them, give any denominator.
static void add_interior(route_builder *route) {
    if (route->rng->index % 3 == 0) {
        frame grid = frame_random(route->rng, route->reach);
        add_passing(route, grid, rng_between(route->rng, 1, grid.span));
        return;
    }
    ivec a = ivec_random_nonzero(route->rng, route->reach);
    ivec b = ivec_random_nonzero(route->rng, route->reach);
    builder_add(route, a);
    builder_add(route, ivec_dot_sign(a, b) > 0 ? ivec_scale(-1, b) : b);
}

// One segment that leads away from the origin.
static route_builder builder_leaving(rng *rng) {
    route_builder route = builder_start(rng);
    builder_add(&route, ivec_random_nonzero(rng, route.reach / 2));
    builder_add(&route, random_beyond(&route, route.nodes[0]));
    return route;
}

static route_builder builder_anywhere(rng *rng, size_t least_nodes) {
    route_builder route = builder_start(rng);
    for (size_t left = least_nodes + rng_below(rng, 7); left > 0; left--)
        builder_add(&route, ivec_random(rng, route.reach));
    return route;
}

json_t *route_make_interior(rng *rng) {
    route_builder route = builder_start(rng);
    add_interior(&route);
    return builder_finish(&route);
}

json_t *route_make_clamp_start(rng *rng) {
    route_builder route = builder_leaving(rng);
    return builder_finish(&route);
}

json_t *route_make_clamp_end(rng *rng) {
    route_builder route = builder_leaving(rng);
    builder_reverse(&route);
    return builder_finish(&route);
}

json_t *route_make_on_boundary(rng *rng) {
    route_builder route = builder_start(rng);
    frame grid = frame_random(rng, route.reach);
    int64_t height = rng_between(rng, 1, grid.span);
    builder_add(&route, frame_at(grid, 0, height));
    builder_add(&route, frame_at(grid, rng_between(rng, 1, grid.span), height));
    if (rng->index % 2 == 1)
        builder_reverse(&route);
    return builder_finish(&route);
}

// In turn: inside a segment, at either end of the route, and at a bend.
json_t *route_make_on_route(rng *rng) {
    route_builder route = builder_start(rng);
    size_t variant = rng->index % 4;
    if (variant == 0) {
        add_passing(&route, frame_random(rng, route.reach), 0);
        return builder_finish(&route);
    }
    if (variant != 1)
        builder_add(&route, ivec_random_nonzero(rng, route.reach));
    builder_add(&route, (ivec){0, 0});
    if (variant != 2)
        builder_add(&route, ivec_random_nonzero(rng, route.reach));
    return builder_finish(&route);
}

json_t *route_make_tie_at_bend(rng *rng) {
    route_builder route = builder_leaving(rng);
    ivec bend = route.nodes[0];
    ivec before = random_beyond(&route, bend);
    if (ivec_equal(before, route.nodes[1]))
        before = ivec_add(bend, ivec_perpendicular(bend));
    builder_insert(&route, 0, before);
    return builder_finish(&route);
}

json_t *route_make_out_and_back(rng *rng) {
    route_builder route = builder_start(rng);
    add_interior(&route);
    if (rng_bool(rng))
        builder_extend(&route);
    for (size_t i = route.count - 1; i > 0; i--)
        builder_add(&route, route.nodes[i - 1]);
    return builder_question(&route);
}

// Every other loop is nearest at the node where it starts and ends.
json_t *route_make_loop(rng *rng) {
    bool at_seam = rng->index % 2 == 0;
    route_builder route = at_seam ? builder_leaving(rng) : builder_anywhere(rng, 3);
    if (at_seam)
        builder_add(&route, random_beyond(&route, route.nodes[0]));
    builder_add(&route, route.nodes[0]);
    return builder_question(&route);
}

// In turn: any node twice, the nearest end twice, and a route that is a single point.
json_t *route_make_zero_length(rng *rng) {
    size_t variant = rng->index % 4;
    route_builder route =
        variant == 0 ? builder_anywhere(rng, 2) : builder_leaving(rng);
    if (variant == 3)
        route.count = 1;
    size_t twice = variant == 0 ? rng_below(rng, route.count) : 0;
    builder_insert(&route, twice, route.nodes[twice]);
    if (variant == 2)
        builder_reverse(&route);
    return variant == 3 ? builder_question(&route) : builder_finish(&route);
}

// Three corners of the int32_t square make the largest triangle, whose doubled area
// needs 64 bits, and so the squared distance from its diagonal needs 128.
static json_t *make_widest(rng *rng) {
    ivec corners[3];
    for (size_t i = 0; i < 3; i++) {
        int64_t x = INT32_MAX - rng_between(rng, 0, 1 << 20);
        int64_t y = INT32_MAX - rng_between(rng, 0, 1 << 20);
        corners[i] = (ivec){i == 0 ? -x : x, i == 1 ? -y : y};
    }
    ivecs_scatter(rng, corners, 3, INT32_MAX);
    return json_pack("{soso}", "route", ivecs_json(corners, 2), "point",
                     ivec_json(corners[2]));
}

// Across the whole square and close past the point: d·d is huge, and little else is.
static json_t *make_longest(rng *rng) {
    ivec from = ivec_random_extreme(rng);
    ivec ends[] = {from, {-1 - from.x, -1 - from.y}};
    return json_pack("{soso}", "route", ivecs_json(ends, 2), "point",
                     ivec_json(ivec_random(rng, 1000)));
}

// From one corner towards a point in the opposite one. Every squared distance is past
// 2⁶⁴, so no 64-bit number can stand for "nothing found yet".
static json_t *make_farthest(rng *rng) {
    ivec all[4] = {[3] = {INT32_MAX, INT32_MAX}};
    for (int64_t i = 0; i < 3; i++) {
        int64_t x = (i << 20) + rng_between(rng, 0, 1 << 19);
        all[i] = (ivec){x - INT32_MAX, (i << 20) - INT32_MAX};
    }
    ivecs_scatter(rng, all, 4, INT32_MAX);
    return json_pack("{soso}", "route", ivecs_json(all, 3), "point", ivec_json(all[3]));
}

json_t *route_make_extreme(rng *rng) {
    if (rng->index % 8 == 2)
        return make_farthest(rng);
    if (rng->index % 4 == 0)
        return make_longest(rng);
    if (rng->index % 4 == 1)
        return make_widest(rng);
    json_t *nodes = json_array();
    for (size_t left = 2 + rng_below(rng, 4); left > 0; left--)
        json_array_append_new(nodes, ivec_json(ivec_random_extreme(rng)));
    return json_pack("{soso}", "route", nodes, "point",
                     ivec_json(ivec_random_extreme(rng)));
}

// A segment across the whole square, on which (p − a)·d is 1 or -1. In turn, a is its
// start and its end.
json_t *route_make_near_end(rng *rng) {
    int64_t reach = rng->limit < INT32_MAX ? rng->limit : INT32_MAX;
    int64_t side = rng->index % 2 ? 1 : -1;
    int64_t length = 2 * reach - rng_between(rng, 1, reach / 2);
    ivec start = {1 - reach, 1 - reach};
    ivec all[] = {start, ivec_add(start, (ivec){length, length - 1}), start,
                  ivec_add(start, (ivec){side, -side})};
    ivecs_scatter(rng, all, 4, reach);
    return json_pack("{soso}", "route", ivecs_json(all + rng->index / 2 % 2, 2),
                     "point", ivec_json(all[3]));
}

json_t *route_make_random(rng *rng) {
    route_builder route = builder_anywhere(rng, 2);
    return builder_question(&route);
}
