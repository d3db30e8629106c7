// Routes long enough to fill several leaves of an index, built to catch a search that
// prunes too much.
#include "oracle/topics/longroute/generate.h"
#include "oracle/geometry/lattice.h"
#include "oracle/topics/route/generate.h"

enum { LEAST_NODES = 18, MOST_NODES = 48 };

typedef struct {
    rng *rng;
    int64_t reach;
    ivec ivecs[MOST_NODES + 2]; // the nodes, and then the points
    size_t nodes, count;
} draft;

static draft draft_start(rng *rng) {
    draft made = {.rng = rng, .reach = rng_bound(rng)};
    made.nodes = (size_t)rng_between(rng, LEAST_NODES, MOST_NODES);
    return made;
}

static void add(draft *route, ivec at) {
    route->ivecs[route->count++] = at;
}

static int64_t kept_within(int64_t value, int64_t reach) {
    return value < -reach ? -reach : value > reach ? reach : value;
}

static ivec step_from(draft *route, ivec from, int64_t step) {
    ivec to = ivec_add(from, ivec_random(route->rng, step));
    return (ivec){kept_within(to.x, route->reach), kept_within(to.y, route->reach)};
}

static void wander(draft *route, size_t until) {
    if (route->count == 0)
        add(route, ivec_random(route->rng, route->reach));
    while (route->count < until)
        add(route, step_from(route, route->ivecs[route->count - 1], route->reach / 4));
}

// Adds a point near some node to any that the class needs, and places the whole.
static json_t *finish(draft *route) {
    ivec node = route->ivecs[rng_below(route->rng, route->nodes)];
    add(route, step_from(route, node, route->reach / 4));
    if (route->rng->index > 0) // some code takes a node at the origin for no node
        ivecs_scatter(route->rng, route->ivecs, route->count, route->reach);
    return json_pack(
        "{soso}", "route", ivecs_json(route->ivecs, route->nodes), "points",
        ivecs_json(route->ivecs + route->nodes, route->count - route->nodes));
}

json_t *many_make_random(rng *rng) {
    draft route = draft_start(rng);
    if (rng->index % 4 == 0)
        route.nodes = rng->index == 0 ? 2 : 2 + rng_below(rng, 12);
    wander(&route, route.nodes);
    add(&route, ivec_random(rng, route.reach));
    return finish(&route);
}

// Adds nodes whose segments stay on or above the line y = floor.
static void wander_above(draft *route, size_t until, int64_t floor) {
    while (route->count < until) {
        ivec at = ivec_random(route->rng, route->reach);
        at.y = rng_between(route->rng, floor, route->reach);
        add(route, at);
    }
}

// Several visits to one street that passes the origin, and nothing nearer.
json_t *many_make_box_tie(rng *rng) {
    draft route = draft_start(rng);
    int64_t away = rng_between(rng, 1, route.reach / 2);
    size_t visits = 2 + rng_below(rng, 2);
    for (size_t visit = 1; visit <= visits; visit++) {
        size_t end = route.nodes * visit / visits;
        wander_above(&route, route.count + rng_below(rng, end - route.count - 1),
                     away + 1);
        add(&route, (ivec){-rng_between(rng, 0, route.reach), away});
        add(&route, (ivec){rng_between(rng, 1, route.reach), away});
        if (visit < visits || rng_bool(rng))
            wander_above(&route, end, away + 1);
    }
    route.nodes = route.count;
    add(&route, (ivec){0, 0});
    return finish(&route);
}

// A chord whose box holds the origin, and then a nearer segment whose box does not.
json_t *many_make_decoy(rng *rng) {
    draft route = draft_start(rng);
    int64_t far = route.reach, near = rng_between(rng, 1, far / 5);
    wander_above(&route, rng_below(rng, route.nodes - 5), far / 2);
    add(&route, (ivec){0, far});
    add(&route, (ivec){far, 0});
    add(&route, (ivec){rng_between(rng, near, far), near});
    add(&route, (ivec){-rng_between(rng, near, far), near});
    wander_above(&route, route.nodes, far / 2);
    add(&route, (ivec){0, 0});
    return finish(&route);
}

// Segment 1 is exactly 2k from the point, and segment 0 loses by 1/(k² + 1) in dist2,
// which neither a float nor an epsilon can tell.
static json_t *distant_close_call(rng *rng) {
    int64_t k = rng->limit < 1000 ? rng->limit : 1000;
    draft route = {rng, k, {{k, k - 1}, {0, k}, {-k, k}, {-k, k}, {-1, -k}}, 4, 5};
    return finish(&route);
}

// One segment misses the origin by less than 1, and another runs through it.
json_t *many_make_close_call(rng *rng) {
    if (rng->index % 8 == 5)
        return distant_close_call(rng);
    draft route = draft_start(rng);
    int64_t run = rng_between(rng, 1, route.reach);
    ivec pass[] = {{0, 1}, {run, 0}, {-rng_between(rng, 0, route.reach), 0}};
    bool reversed = rng->index % 3 == 0;
    wander_above(&route, rng_below(rng, route.nodes - 4), 2);
    for (size_t i = 0; i < 3; i++)
        add(&route, pass[reversed ? 2 - i : i]);
    wander_above(&route, route.nodes, 2);
    add(&route, (ivec){0, 0});
    return finish(&route);
}

// In turn: a circuit, and a path walked there and back.
json_t *many_make_laps(rng *rng) {
    draft route = draft_start(rng);
    size_t lap = 2 + rng_below(rng, 3);
    route.nodes = MOST_NODES - rng_below(rng, 8);
    wander(&route, lap);
    for (size_t i = lap - 1; rng->index % 2 && i > 1; i--)
        add(&route, route.ivecs[i - 1]);
    for (size_t i = 0; route.count < route.nodes; i++)
        add(&route, route.ivecs[i]);
    add(&route, ivec_random(rng, route.reach));
    return finish(&route);
}

// Out from a base and back again, or in turn straight through it, so that different
// segments share a middle.
json_t *many_make_hub(rng *rng) {
    draft route = draft_start(rng);
    while (route.count < route.nodes) {
        if (route.count % 2 == 0)
            add(&route, ivec_random_nonzero(rng, route.reach));
        else
            add(&route,
                ivec_scale(rng->index % 2 ? -1 : 0, route.ivecs[route.count - 1]));
    }
    add(&route, (ivec){0, 0});
    return finish(&route);
}

json_t *many_make_zero_length(rng *rng) {
    draft route = draft_start(rng);
    wander(&route, 1 + rng_below(rng, route.nodes - 1));
    ivec rest = route.ivecs[route.count - 1];
    for (size_t waits = 1 + rng_below(rng, route.nodes - route.count); waits > 0;
         waits--)
        add(&route, rest);
    wander(&route, route.nodes);
    add(&route, step_from(&route, rest, 1));
    return finish(&route);
}

// A near tie of route.closest, made long by pacing up and down its own nodes.
json_t *many_make_near_tie(rng *rng) {
    json_t *question =
        rng_bool(rng) ? route_make_near_tie(rng) : route_make_near_tie_early(rng);
    json_t *route = json_object_get(question, "route");
    size_t last = json_array_size(route) - 1;
    for (size_t at = last; json_array_size(route) < LEAST_NODES + last;) {
        at = at == 0 || (at < last && rng_bool(rng)) ? at + 1 : at - 1;
        json_array_append_new(route, json_deep_copy(json_array_get(route, at)));
    }
    json_object_set_new(question, "points",
                        json_pack("[O]", json_object_get(question, "point")));
    json_object_del(question, "point");
    return question;
}

// Along one side of the largest square that the limit allows, and then across it. The
// points are corners, so the largest coordinates and distances are all reached.
json_t *many_make_border(rng *rng) {
    draft route = draft_start(rng);
    int64_t far = route.reach = rng->limit < INT32_MAX ? rng->limit : INT32_MAX;
    while (route.count + 1 < route.nodes)
        add(&route, (ivec){rng_between(rng, -far, far), far});
    add(&route, (ivec){-far, -far});
    add(&route, (ivec){far, -far});
    add(&route, (ivec){far, far});
    for (size_t i = 0; i < route.count; i++)
        for (size_t turns = rng->index % 4; turns > 0; turns--)
            route.ivecs[i] = ivec_perpendicular(route.ivecs[i]);
    return json_pack("{soso}", "route", ivecs_json(route.ivecs, route.nodes), "points",
                     ivecs_json(route.ivecs + route.nodes, 2));
}

// In turn: every node extreme, and all in one corner with the points anywhere.
json_t *many_make_extreme(rng *rng) {
    draft route = draft_start(rng);
    route.reach = INT32_MAX;
    add(&route, ivec_random_extreme(rng));
    while (route.count < route.nodes)
        add(&route, rng->index % 2 ? step_from(&route, route.ivecs[0], 1000)
                                   : ivec_random_extreme(rng));
    ivec points[] = {ivec_random_extreme(rng), {0, 0}};
    points[1] = step_from(&route, ivec_scale(-1, route.ivecs[0]), 1000);
    return json_pack("{soso}", "route", ivecs_json(route.ivecs, route.nodes), "points",
                     ivecs_json(points, 2));
}
