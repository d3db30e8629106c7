// Each generator builds the few nodes that make its class, with the character at the
// origin, and leaves the rest of the route to plan_finish().
#include "oracle/route/generate.h"

#include "oracle/route/plan.h"

static int sign_of_dot(peg a, peg b) {
    return q_sign(v_dot(peg_vector(a), peg_vector(b)));
}

// A node from which the segment to `corner` only gets nearer the origin, and would
// get nearer still if it went on. `corner` is not zero, and within half the reach.
static peg roll_beyond(plan *route, peg corner) {
    int64_t most = route->reach / 2;
    if (dice_below(route->dice, 3) == 0)
        most = dice_between(route->dice, 1, most);
    peg step = peg_roll(route->dice, most);
    int lean = sign_of_dot(corner, step);
    return peg_add(corner, lean == 0 ? corner : peg_times(lean, step));
}

// A segment `height` cells from the origin, whose foot is strictly inside it.
static void add_passing(plan *route, frame grid, int64_t height) {
    int64_t before = dice_between(route->dice, 1, grid.span);
    int64_t after = dice_between(route->dice, 1, grid.span);
    plan_add(route, frame_at(grid, -before, height));
    plan_add(route, frame_at(grid, after, height));
}

// On a frame t has a small denominator. Ends that are a right angle or more apart, as
// the character sees them, give any denominator.
static void add_interior(plan *route) {
    if (route->dice->index % 3 == 0) {
        frame grid = frame_roll(route->dice, route->reach);
        add_passing(route, grid, dice_between(route->dice, 1, grid.span));
        return;
    }
    peg a = peg_roll_nonzero(route->dice, route->reach);
    peg b = peg_roll_nonzero(route->dice, route->reach);
    plan_add(route, a);
    plan_add(route, sign_of_dot(a, b) > 0 ? peg_times(-1, b) : b);
}

// One segment that leads away from the origin.
static plan plan_leaving(dice *dice) {
    plan route = plan_start(dice);
    plan_add(&route, peg_roll_nonzero(dice, route.reach / 2));
    plan_add(&route, roll_beyond(&route, route.nodes[0]));
    return route;
}

static plan plan_anywhere(dice *dice, size_t least_nodes) {
    plan route = plan_start(dice);
    for (size_t left = least_nodes + dice_below(dice, 7); left > 0; left--)
        plan_add(&route, peg_roll(dice, route.reach));
    return route;
}

json_t *route_make_interior(dice *dice) {
    plan route = plan_start(dice);
    add_interior(&route);
    return plan_finish(&route);
}

json_t *route_make_clamp_start(dice *dice) {
    plan route = plan_leaving(dice);
    return plan_finish(&route);
}

json_t *route_make_clamp_end(dice *dice) {
    plan route = plan_leaving(dice);
    plan_reverse(&route);
    return plan_finish(&route);
}

json_t *route_make_on_boundary(dice *dice) {
    plan route = plan_start(dice);
    frame grid = frame_roll(dice, route.reach);
    int64_t height = dice_between(dice, 1, grid.span);
    plan_add(&route, frame_at(grid, 0, height));
    plan_add(&route, frame_at(grid, dice_between(dice, 1, grid.span), height));
    if (dice->index % 2 == 1)
        plan_reverse(&route);
    return plan_finish(&route);
}

// In turn: inside a segment, at either end of the route, and at a bend.
json_t *route_make_on_route(dice *dice) {
    plan route = plan_start(dice);
    size_t variant = dice->index % 4;
    if (variant == 0) {
        add_passing(&route, frame_roll(dice, route.reach), 0);
        return plan_finish(&route);
    }
    if (variant != 1)
        plan_add(&route, peg_roll_nonzero(dice, route.reach));
    plan_add(&route, (peg){0, 0});
    if (variant != 2)
        plan_add(&route, peg_roll_nonzero(dice, route.reach));
    return plan_finish(&route);
}

json_t *route_make_tie_at_bend(dice *dice) {
    plan route = plan_leaving(dice);
    peg bend = route.nodes[0];
    peg before = roll_beyond(&route, bend);
    if (peg_equal(before, route.nodes[1]))
        before = peg_add(bend, peg_turn(bend));
    plan_insert(&route, 0, before);
    return plan_finish(&route);
}

json_t *route_make_out_and_back(dice *dice) {
    plan route = plan_start(dice);
    add_interior(&route);
    if (dice_flip(dice))
        plan_extend(&route);
    for (size_t i = route.count - 1; i > 0; i--)
        plan_add(&route, route.nodes[i - 1]);
    return plan_question(&route);
}

// Every other loop is nearest at the node where it starts and ends.
json_t *route_make_loop(dice *dice) {
    bool at_seam = dice->index % 2 == 0;
    plan route = at_seam ? plan_leaving(dice) : plan_anywhere(dice, 3);
    if (at_seam)
        plan_add(&route, roll_beyond(&route, route.nodes[0]));
    plan_add(&route, route.nodes[0]);
    return plan_question(&route);
}

// In turn: any node twice, the nearest end twice, and a route that is a single point.
json_t *route_make_zero_length(dice *dice) {
    size_t variant = dice->index % 4;
    plan route = variant == 0 ? plan_anywhere(dice, 2) : plan_leaving(dice);
    if (variant == 3)
        route.count = 1;
    size_t twice = variant == 0 ? dice_below(dice, route.count) : 0;
    plan_insert(&route, twice, route.nodes[twice]);
    if (variant == 2)
        plan_reverse(&route);
    return variant == 3 ? plan_question(&route) : plan_finish(&route);
}

// Three corners of the int32_t square make the largest triangle, whose doubled area
// needs 64 bits, and so the squared distance from its diagonal needs 128.
static json_t *make_widest(dice *dice) {
    peg corners[3];
    for (size_t i = 0; i < 3; i++) {
        int64_t x = INT32_MAX - dice_between(dice, 0, 1 << 20);
        int64_t y = INT32_MAX - dice_between(dice, 0, 1 << 20);
        corners[i] = (peg){i == 0 ? -x : x, i == 1 ? -y : y};
    }
    pegs_scatter(dice, corners, 3, INT32_MAX);
    return json_pack("{soso}", "route", pegs_json(corners, 2), "point",
                     peg_json(corners[2]));
}

// Across the whole square and close past the point: d·d is huge, and little else is.
static json_t *make_longest(dice *dice) {
    peg from = peg_roll_extreme(dice);
    peg ends[] = {from, {-1 - from.x, -1 - from.y}};
    return json_pack("{soso}", "route", pegs_json(ends, 2), "point",
                     peg_json(peg_roll(dice, 1000)));
}

json_t *route_make_extreme(dice *dice) {
    if (dice->index % 4 == 0)
        return make_longest(dice);
    if (dice->index % 4 == 1)
        return make_widest(dice);
    json_t *nodes = json_array();
    for (size_t left = 2 + dice_below(dice, 4); left > 0; left--)
        json_array_append_new(nodes, peg_json(peg_roll_extreme(dice)));
    return json_pack("{soso}", "route", nodes, "point",
                     peg_json(peg_roll_extreme(dice)));
}

json_t *route_make_random(dice *dice) {
    plan route = plan_anywhere(dice, 2);
    return plan_question(&route);
}
