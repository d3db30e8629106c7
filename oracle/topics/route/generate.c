// Each generator builds the few nodes that make its class, with the character at the
// origin, and leaves the rest of the route to plan_finish().
#include "oracle/topics/route/generate.h"

#include "oracle/topics/route/builder.h"

static int sign_of_dot(ivec a, ivec b) {
    return q_sign(v_dot(ivec_exact(a), ivec_exact(b)));
}

// A node from which the segment to `corner` only gets nearer the origin, and would
// get nearer still if it went on. `corner` is not zero, and within half the reach.
static ivec random_beyond(plan *route, ivec corner) {
    int64_t most = route->reach / 2;
    if (rng_below(route->rng, 3) == 0)
        most = rng_between(route->rng, 1, most);
    ivec step = ivec_random(route->rng, most);
    int lean = sign_of_dot(corner, step);
    return ivec_add(corner, lean == 0 ? corner : ivec_scale(lean, step));
}

// A segment `height` cells from the origin, whose foot is strictly inside it.
static void add_passing(plan *route, frame grid, int64_t height) {
    int64_t before = rng_between(route->rng, 1, grid.span);
    int64_t after = rng_between(route->rng, 1, grid.span);
    plan_add(route, frame_at(grid, -before, height));
    plan_add(route, frame_at(grid, after, height));
}

// On a frame t has a small denominator. Ends that are a right angle or more apart, as
// the character sees them, give any denominator.
static void add_interior(plan *route) {
    if (route->rng->index % 3 == 0) {
        frame grid = frame_random(route->rng, route->reach);
        add_passing(route, grid, rng_between(route->rng, 1, grid.span));
        return;
    }
    ivec a = ivec_random_nonzero(route->rng, route->reach);
    ivec b = ivec_random_nonzero(route->rng, route->reach);
    plan_add(route, a);
    plan_add(route, sign_of_dot(a, b) > 0 ? ivec_scale(-1, b) : b);
}

// One segment that leads away from the origin.
static plan plan_leaving(rng *rng) {
    plan route = plan_start(rng);
    plan_add(&route, ivec_random_nonzero(rng, route.reach / 2));
    plan_add(&route, random_beyond(&route, route.nodes[0]));
    return route;
}

static plan plan_anywhere(rng *rng, size_t least_nodes) {
    plan route = plan_start(rng);
    for (size_t left = least_nodes + rng_below(rng, 7); left > 0; left--)
        plan_add(&route, ivec_random(rng, route.reach));
    return route;
}

json_t *route_make_interior(rng *rng) {
    plan route = plan_start(rng);
    add_interior(&route);
    return plan_finish(&route);
}

json_t *route_make_clamp_start(rng *rng) {
    plan route = plan_leaving(rng);
    return plan_finish(&route);
}

json_t *route_make_clamp_end(rng *rng) {
    plan route = plan_leaving(rng);
    plan_reverse(&route);
    return plan_finish(&route);
}

json_t *route_make_on_boundary(rng *rng) {
    plan route = plan_start(rng);
    frame grid = frame_random(rng, route.reach);
    int64_t height = rng_between(rng, 1, grid.span);
    plan_add(&route, frame_at(grid, 0, height));
    plan_add(&route, frame_at(grid, rng_between(rng, 1, grid.span), height));
    if (rng->index % 2 == 1)
        plan_reverse(&route);
    return plan_finish(&route);
}

// In turn: inside a segment, at either end of the route, and at a bend.
json_t *route_make_on_route(rng *rng) {
    plan route = plan_start(rng);
    size_t variant = rng->index % 4;
    if (variant == 0) {
        add_passing(&route, frame_random(rng, route.reach), 0);
        return plan_finish(&route);
    }
    if (variant != 1)
        plan_add(&route, ivec_random_nonzero(rng, route.reach));
    plan_add(&route, (ivec){0, 0});
    if (variant != 2)
        plan_add(&route, ivec_random_nonzero(rng, route.reach));
    return plan_finish(&route);
}

json_t *route_make_tie_at_bend(rng *rng) {
    plan route = plan_leaving(rng);
    ivec bend = route.nodes[0];
    ivec before = random_beyond(&route, bend);
    if (ivec_equal(before, route.nodes[1]))
        before = ivec_add(bend, ivec_perpendicular(bend));
    plan_insert(&route, 0, before);
    return plan_finish(&route);
}

json_t *route_make_out_and_back(rng *rng) {
    plan route = plan_start(rng);
    add_interior(&route);
    if (rng_bool(rng))
        plan_extend(&route);
    for (size_t i = route.count - 1; i > 0; i--)
        plan_add(&route, route.nodes[i - 1]);
    return plan_question(&route);
}

// Every other loop is nearest at the node where it starts and ends.
json_t *route_make_loop(rng *rng) {
    bool at_seam = rng->index % 2 == 0;
    plan route = at_seam ? plan_leaving(rng) : plan_anywhere(rng, 3);
    if (at_seam)
        plan_add(&route, random_beyond(&route, route.nodes[0]));
    plan_add(&route, route.nodes[0]);
    return plan_question(&route);
}

// In turn: any node twice, the nearest end twice, and a route that is a single point.
json_t *route_make_zero_length(rng *rng) {
    size_t variant = rng->index % 4;
    plan route = variant == 0 ? plan_anywhere(rng, 2) : plan_leaving(rng);
    if (variant == 3)
        route.count = 1;
    size_t twice = variant == 0 ? rng_below(rng, route.count) : 0;
    plan_insert(&route, twice, route.nodes[twice]);
    if (variant == 2)
        plan_reverse(&route);
    return variant == 3 ? plan_question(&route) : plan_finish(&route);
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

json_t *route_make_extreme(rng *rng) {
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

json_t *route_make_random(rng *rng) {
    plan route = plan_anywhere(rng, 2);
    return plan_question(&route);
}
