// Most classes are drawn on a small grid, which is then scaled, mirrored and moved.
// Scaling by a whole number keeps a node that is exactly a reach away exactly so.
#include <string.h>

#include "oracle/longroute/generate.h"
#include "oracle/route/lattice.h"

enum { GRID = LEAST_LIMIT, MOST_PEGS = 24 };

typedef struct {
    peg pegs[MOST_PEGS]; // the nodes, and then the points
    size_t nodes, points;
    int64_t reach;
} trip;

static json_t *trip_json(const trip *made) {
    return json_pack("{sososI}", "route", pegs_json(made->pegs, made->nodes), "points",
                     pegs_json(made->pegs + made->nodes, made->points), "reach",
                     (json_int_t)made->reach);
}

// Adds up to two points anywhere, to see what the follower does next.
static json_t *finish(dice *dice, trip *made) {
    int64_t bound = dice_reach(dice);
    int64_t scale = bound / GRID;
    for (size_t i = 0; i < made->nodes + made->points; i++)
        made->pegs[i] = peg_times(scale, made->pegs[i]);
    made->reach *= scale;
    for (size_t more = dice_below(dice, 3); more > 0; more--)
        made->pegs[made->nodes + made->points++] = peg_roll(dice, bound);
    pegs_scatter(dice, made->pegs, made->nodes + made->points, bound);
    return trip_json(made);
}

// Every other time the far gate is in reach, though the near one is not.
json_t *follow_make_hairpin(dice *dice) {
    int64_t width = dice_between(dice, 4, GRID);
    int64_t length = dice_between(dice, 4, GRID);
    int64_t back = dice_between(dice, -GRID, -1);
    peg drift = {length - dice_between(dice, 1, 2), width};
    drift.y -= dice_between(dice, 0, 1);
    trip made = {
        {{back, 0}, {length, 0}, {length, width}, {back, width}, {0, 0}, drift},
        .nodes = 4,
        .points = 2};
    made.reach = dice->index % 2 ? 3 : dice_between(dice, 0, 2);
    return finish(dice, &made);
}

json_t *follow_make_out_and_back(dice *dice) {
    peg step = peg_roll_nonzero(dice, 2);
    peg home = peg_times(-dice_between(dice, 1, 5), step);
    int64_t length = dice_between(dice, 1, 4);
    peg turn = peg_times(length, step);
    peg touch = peg_times(length + dice_between(dice, 0, 1), step);
    trip made = {{home, turn, home, {0, 0}, touch, {0, 0}}, .nodes = 3, .points = 3};
    made.reach = dice_between(dice, 0, GRID);
    return finish(dice, &made);
}

// A point on each node in turn carries the follower round whatever its reach.
json_t *follow_make_loop(dice *dice) {
    static const peg quarters[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    size_t corners = 3 + dice_below(dice, 2);
    trip made = {.nodes = corners + 1, .points = corners};
    for (size_t i = 0; i < corners; i++) {
        made.pegs[i].x = quarters[i].x * dice_between(dice, 2, GRID);
        made.pegs[i].y = quarters[i].y * dice_between(dice, 2, GRID);
    }
    made.pegs[corners] = made.pegs[0];
    memcpy(&made.pegs[made.nodes], &made.pegs[1], corners * sizeof(peg));
    made.reach = dice_between(dice, 0, GRID);
    return finish(dice, &made);
}

// In turn: off course on the first pass, and dead on the crossing on the second.
json_t *follow_make_eight(dice *dice) {
    int64_t x = dice_between(dice, 4, GRID);
    int64_t y = dice_between(dice, 4, GRID);
    trip made = {
        {{-x, -y}, {x, y}, {x, -y}, {-x, y}, {-x, -y}, {x, y}, {x, -y}, {0, 0}},
        .nodes = 5,
        .points = 3};
    if (dice->index % 2) {
        made.pegs[5] = (peg){-1, 1};
        made.points = 1;
    }
    made.reach = dice_between(dice, 0, 3);
    return finish(dice, &made);
}

json_t *follow_make_step_back(dice *dice) {
    peg start = {dice_between(dice, -GRID, -3), 0};
    peg end = peg_roll(dice, GRID);
    end.x = dice_between(dice, 1, GRID);
    peg back = {dice_between(dice, -2, -1), 0};
    trip made = {{start, {0, 0}, end, end, back}, .nodes = 3, .points = 2};
    made.reach = dice_between(dice, 0, GRID);
    return finish(dice, &made);
}

// The corner is cut at a distance of exactly 5, nearer to the second leg.
static json_t *corner_cut_with(dice *dice, int64_t reach) {
    peg start = {dice_between(dice, -GRID, -4), 0};
    peg end = {dice_between(dice, -3, 0), 0};
    end.y = dice_between(dice, 4, GRID);
    trip made = {{start, {0, 0}, end, {-3, 4}}, .nodes = 3, .points = 1};
    made.reach = reach;
    return finish(dice, &made);
}

json_t *follow_make_cut_corner(dice *dice) {
    return corner_cut_with(dice, dice_between(dice, 6, GRID));
}

json_t *follow_make_on_gate(dice *dice) {
    return corner_cut_with(dice, 5);
}

json_t *follow_make_leap(dice *dice) {
    trip made = {.nodes = 4 + dice_below(dice, 3), .points = 1};
    for (size_t i = 0; i < made.nodes; i++)
        made.pegs[i] = (peg){3 * (int64_t)i - GRID, dice_between(dice, 0, 1)};
    made.pegs[made.nodes] = (peg){dice_between(dice, 0, GRID), 0};
    made.reach = dice_between(dice, 0, 3);
    return finish(dice, &made);
}

static trip ramble(dice *dice) {
    trip made = {.nodes = 2 + dice_below(dice, 7)};
    for (size_t i = 0; i < made.nodes; i++)
        made.pegs[i] = peg_roll(dice, GRID - 2);
    made.points = made.nodes;
    for (size_t i = 0; i < made.points; i++)
        made.pegs[made.nodes + i] = peg_add(made.pegs[i], peg_roll(dice, 2));
    made.reach = dice_between(dice, 0, GRID);
    return made;
}

// Every other time the follower has no reach, and must move on over the empty segment.
json_t *follow_make_zero_length(dice *dice) {
    trip made = ramble(dice);
    size_t twice = dice->index % 2 ? 0 : dice_below(dice, made.nodes - 1);
    made.pegs[twice + 1] = made.pegs[twice];
    if (dice->index % 2)
        made.reach = 0;
    return finish(dice, &made);
}

json_t *follow_make_extreme(dice *dice) {
    trip made = ramble(dice);
    for (size_t i = 0; i < made.nodes + made.points; i++)
        made.pegs[i] = peg_roll_extreme(dice);
    made.reach = dice_flip(dice) ? INT32_MAX : dice_between(dice, 0, INT32_MAX);
    return trip_json(&made);
}

json_t *follow_make_random(dice *dice) {
    trip made = ramble(dice);
    json_t *question = finish(dice, &made);
    if (dice_flip(dice))
        json_object_set_new(question, "start",
                            json_integer((json_int_t)dice_below(dice, made.nodes - 1)));
    return question;
}
