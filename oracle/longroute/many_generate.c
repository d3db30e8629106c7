// Routes long enough to fill several leaves of an index, built to catch a search that
// prunes too much.
#include "oracle/longroute/generate.h"
#include "oracle/route/generate.h"
#include "oracle/route/lattice.h"

enum { LEAST_NODES = 18, MOST_NODES = 48 };

typedef struct {
    dice *dice;
    int64_t reach;
    peg pegs[MOST_NODES + 2]; // the nodes, and then the points
    size_t nodes, count;
} draft;

static draft draft_start(dice *dice) {
    draft made = {.dice = dice, .reach = dice_reach(dice)};
    made.nodes = (size_t)dice_between(dice, LEAST_NODES, MOST_NODES);
    return made;
}

static void add(draft *route, peg at) {
    route->pegs[route->count++] = at;
}

static int64_t kept_within(int64_t value, int64_t reach) {
    return value < -reach ? -reach : value > reach ? reach : value;
}

static peg step_from(draft *route, peg from, int64_t step) {
    peg to = peg_add(from, peg_roll(route->dice, step));
    return (peg){kept_within(to.x, route->reach), kept_within(to.y, route->reach)};
}

static void wander(draft *route, size_t until) {
    if (route->count == 0)
        add(route, peg_roll(route->dice, route->reach));
    while (route->count < until)
        add(route, step_from(route, route->pegs[route->count - 1], route->reach / 4));
}

// Adds a point near some node to any that the class needs, and places the whole.
static json_t *finish(draft *route) {
    peg node = route->pegs[dice_below(route->dice, route->nodes)];
    add(route, step_from(route, node, route->reach / 4));
    pegs_scatter(route->dice, route->pegs, route->count, route->reach);
    return json_pack(
        "{soso}", "route", pegs_json(route->pegs, route->nodes), "points",
        pegs_json(route->pegs + route->nodes, route->count - route->nodes));
}

json_t *many_make_random(dice *dice) {
    draft route = draft_start(dice);
    if (dice->index % 4 == 0)
        route.nodes = 2 + dice_below(dice, 12);
    wander(&route, route.nodes);
    add(&route, peg_roll(dice, route.reach));
    return finish(&route);
}

// Adds nodes whose segments stay on or above the line y = floor.
static void wander_above(draft *route, size_t until, int64_t floor) {
    while (route->count < until) {
        peg at = peg_roll(route->dice, route->reach);
        at.y = dice_between(route->dice, floor, route->reach);
        add(route, at);
    }
}

// Several visits to one street that passes the origin, and nothing nearer.
json_t *many_make_box_tie(dice *dice) {
    draft route = draft_start(dice);
    int64_t away = dice_between(dice, 1, route.reach / 2);
    size_t visits = 2 + dice_below(dice, 2);
    for (size_t visit = 1; visit <= visits; visit++) {
        size_t end = route.nodes * visit / visits;
        wander_above(&route, route.count + dice_below(dice, end - route.count - 1),
                     away + 1);
        add(&route, (peg){-dice_between(dice, 0, route.reach), away});
        add(&route, (peg){dice_between(dice, 1, route.reach), away});
        if (visit < visits || dice_flip(dice))
            wander_above(&route, end, away + 1);
    }
    route.nodes = route.count;
    add(&route, (peg){0, 0});
    return finish(&route);
}

// A chord whose box holds the origin, and then a nearer segment whose box does not.
json_t *many_make_decoy(dice *dice) {
    draft route = draft_start(dice);
    int64_t far = route.reach, near = dice_between(dice, 1, far / 5);
    wander_above(&route, dice_below(dice, route.nodes - 5), far / 2);
    add(&route, (peg){0, far});
    add(&route, (peg){far, 0});
    add(&route, (peg){dice_between(dice, near, far), near});
    add(&route, (peg){-dice_between(dice, near, far), near});
    wander_above(&route, route.nodes, far / 2);
    add(&route, (peg){0, 0});
    return finish(&route);
}

// One segment misses the origin by less than 1, and another runs through it.
json_t *many_make_close_call(dice *dice) {
    draft route = draft_start(dice);
    int64_t run = dice_between(dice, 1, route.reach);
    peg pass[] = {{0, 1}, {run, 0}, {-dice_between(dice, 0, route.reach), 0}};
    bool reversed = dice->index % 3 == 0;
    wander_above(&route, dice_below(dice, route.nodes - 4), 2);
    for (size_t i = 0; i < 3; i++)
        add(&route, pass[reversed ? 2 - i : i]);
    wander_above(&route, route.nodes, 2);
    add(&route, (peg){0, 0});
    return finish(&route);
}

// In turn: a circuit, and a path walked there and back.
json_t *many_make_laps(dice *dice) {
    draft route = draft_start(dice);
    size_t lap = 2 + dice_below(dice, 3);
    route.nodes = MOST_NODES - dice_below(dice, 8);
    wander(&route, lap);
    for (size_t i = lap - 1; dice->index % 2 && i > 1; i--)
        add(&route, route.pegs[i - 1]);
    for (size_t i = 0; route.count < route.nodes; i++)
        add(&route, route.pegs[i]);
    add(&route, peg_roll(dice, route.reach));
    return finish(&route);
}

// Out from a base and back again, or in turn straight through it, so that different
// segments share a middle.
json_t *many_make_hub(dice *dice) {
    draft route = draft_start(dice);
    while (route.count < route.nodes) {
        if (route.count % 2 == 0)
            add(&route, peg_roll_nonzero(dice, route.reach));
        else
            add(&route,
                peg_times(dice->index % 2 ? -1 : 0, route.pegs[route.count - 1]));
    }
    add(&route, (peg){0, 0});
    return finish(&route);
}

json_t *many_make_zero_length(dice *dice) {
    draft route = draft_start(dice);
    wander(&route, 1 + dice_below(dice, route.nodes - 1));
    peg rest = route.pegs[route.count - 1];
    for (size_t waits = 1 + dice_below(dice, route.nodes - route.count); waits > 0;
         waits--)
        add(&route, rest);
    wander(&route, route.nodes);
    add(&route, step_from(&route, rest, 1));
    return finish(&route);
}

// A near tie of route.closest, made long by pacing up and down its own nodes.
json_t *many_make_near_tie(dice *dice) {
    json_t *question =
        dice_flip(dice) ? route_make_near_tie(dice) : route_make_near_tie_early(dice);
    json_t *route = json_object_get(question, "route");
    size_t last = json_array_size(route) - 1;
    for (size_t at = last; json_array_size(route) < LEAST_NODES + last;) {
        at = at == 0 || (at < last && dice_flip(dice)) ? at + 1 : at - 1;
        json_array_append_new(route, json_deep_copy(json_array_get(route, at)));
    }
    json_object_set_new(question, "points",
                        json_pack("[O]", json_object_get(question, "point")));
    json_object_del(question, "point");
    return question;
}

// In turn: every node extreme, and all in one corner with the points anywhere.
json_t *many_make_extreme(dice *dice) {
    draft route = draft_start(dice);
    route.reach = INT32_MAX;
    add(&route, peg_roll_extreme(dice));
    while (route.count < route.nodes)
        add(&route, dice->index % 2 ? step_from(&route, route.pegs[0], 1000)
                                    : peg_roll_extreme(dice));
    peg points[] = {peg_roll_extreme(dice), {0, 0}};
    points[1] = step_from(&route, peg_times(-1, route.pegs[0]), 1000);
    return json_pack("{soso}", "route", pegs_json(route.pegs, route.nodes), "points",
                     pegs_json(points, 2));
}
