// Most classes are drawn on a small grid, which is then scaled, mirrored and moved.
// Scaling by a whole number keeps a node that is exactly a reach away exactly so.
#include <string.h>

#include "oracle/geometry/lattice.h"
#include "oracle/topics/longroute/generate.h"
#include "oracle/topics/route/generate.h"

enum { GRID = LEAST_LIMIT, MOST_POINTS = 24 };

typedef struct {
    ivec ivecs[MOST_POINTS]; // the nodes, and then the points
    size_t nodes, points;
    int64_t reach;
} trip;

static json_t *trip_json(const trip *made) {
    return json_pack("{sososI}", "route", ivecs_json(made->ivecs, made->nodes),
                     "points", ivecs_json(made->ivecs + made->nodes, made->points),
                     "reach", (json_int_t)made->reach);
}

// Adds up to two points anywhere, to see what the follower does next.
static json_t *finish(rng *rng, trip *made) {
    int64_t bound = rng_bound(rng);
    int64_t scale = bound / GRID;
    for (size_t i = 0; i < made->nodes + made->points; i++)
        made->ivecs[i] = ivec_scale(scale, made->ivecs[i]);
    made->reach *= scale;
    for (size_t more = rng_below(rng, 3); more > 0; more--)
        made->ivecs[made->nodes + made->points++] = ivec_random(rng, bound);
    ivecs_scatter(rng, made->ivecs, made->nodes + made->points, bound);
    return trip_json(made);
}

// Every other time the far gate is in reach, though the near one is not.
json_t *follow_make_hairpin(rng *rng) {
    int64_t width = rng_between(rng, 4, GRID);
    int64_t length = rng_between(rng, 4, GRID);
    int64_t back = rng_between(rng, -GRID, -1);
    ivec drift = {length - rng_between(rng, 1, 2), width};
    drift.y -= rng_between(rng, 0, 1);
    trip made = {
        {{back, 0}, {length, 0}, {length, width}, {back, width}, {0, 0}, drift},
        .nodes = 4,
        .points = 2};
    made.reach = rng->index % 2 ? 3 : rng_between(rng, 0, 2);
    return finish(rng, &made);
}

json_t *follow_make_out_and_back(rng *rng) {
    ivec step = ivec_random_nonzero(rng, 2);
    ivec home = ivec_scale(-rng_between(rng, 1, 5), step);
    int64_t length = rng_between(rng, 1, 4);
    ivec turn = ivec_scale(length, step);
    ivec touch = ivec_scale(length + rng_between(rng, 0, 1), step);
    trip made = {{home, turn, home, {0, 0}, touch, {0, 0}}, .nodes = 3, .points = 3};
    made.reach = rng_between(rng, 0, GRID);
    return finish(rng, &made);
}

// A point on each node in turn carries the follower round whatever its reach.
json_t *follow_make_loop(rng *rng) {
    static const ivec quarters[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    size_t corners = 3 + rng_below(rng, 2);
    trip made = {.nodes = corners + 1, .points = corners};
    for (size_t i = 0; i < corners; i++) {
        made.ivecs[i].x = quarters[i].x * rng_between(rng, 2, GRID);
        made.ivecs[i].y = quarters[i].y * rng_between(rng, 2, GRID);
    }
    made.ivecs[corners] = made.ivecs[0];
    memcpy(&made.ivecs[made.nodes], &made.ivecs[1], corners * sizeof(ivec));
    made.reach = rng_between(rng, 0, GRID);
    return finish(rng, &made);
}

// In turn: off course on the first pass, and dead on the crossing on the second.
json_t *follow_make_eight(rng *rng) {
    int64_t x = rng_between(rng, 4, GRID);
    int64_t y = rng_between(rng, 4, GRID);
    trip made = {
        {{-x, -y}, {x, y}, {x, -y}, {-x, y}, {-x, -y}, {x, y}, {x, -y}, {0, 0}},
        .nodes = 5,
        .points = 3};
    if (rng->index % 2) {
        made.ivecs[5] = (ivec){-1, 1};
        made.points = 1;
    }
    made.reach = rng_between(rng, 0, 3);
    return finish(rng, &made);
}

json_t *follow_make_step_back(rng *rng) {
    ivec start = {rng_between(rng, -GRID, -3), 0};
    ivec end = ivec_random(rng, GRID);
    end.x = rng_between(rng, 1, GRID);
    ivec back = {rng_between(rng, -2, -1), 0};
    trip made = {{start, {0, 0}, end, end, back}, .nodes = 3, .points = 2};
    made.reach = rng_between(rng, 0, GRID);
    return finish(rng, &made);
}

// The corner is cut at a distance of exactly 5, nearer to the second leg.
static json_t *corner_cut_with(rng *rng, int64_t reach) {
    ivec start = {rng_between(rng, -GRID, -4), 0};
    ivec end = {rng_between(rng, -3, 0), 0};
    end.y = rng_between(rng, 4, GRID);
    trip made = {{start, {0, 0}, end, {-3, 4}}, .nodes = 3, .points = 1};
    made.reach = reach;
    return finish(rng, &made);
}

// The second leg is exactly 2k away, and the first loses by 1/(k² + 1) in dist2.
static json_t *corner_barely_cut(rng *rng) {
    int64_t far = rng->limit < 1000 ? rng->limit : 1000, k = (far - 1) / 2;
    trip made = {{{k, 1}, {0, 0}, {-k, 0}, {-1, 2 * k}}, 3, 1, far};
    ivecs_scatter(rng, made.ivecs, made.nodes + made.points, far);
    return trip_json(&made);
}

// Every third is a zigzag with all its gates open. Its second leg is nearest, then its
// fourth, and then its third. Walked backwards, it gets farther before it gets nearer.
json_t *follow_make_cut_corner(rng *rng) {
    if (rng->index % 12 == 7)
        return corner_barely_cut(rng);
    int64_t reach = rng_between(rng, 6, GRID);
    trip zigzag = {{{-4, 4}, {4, 4}, {-4, -2}, {4, -2}, {0, 2}, {0, 0}}, 5, 1, reach};
    trip back = {{{0, 2}, {4, -2}, {-4, -2}, {4, 4}, {-4, 4}, {0, 0}}, 5, 1, reach};
    if (rng->index % 6 == 5)
        return finish(rng, &back);
    return rng->index % 3 == 2 ? finish(rng, &zigzag) : corner_cut_with(rng, reach);
}

json_t *follow_make_on_gate(rng *rng) {
    return corner_cut_with(rng, 5);
}

json_t *follow_make_leap(rng *rng) {
    trip made = {.nodes = 4 + rng_below(rng, 3), .points = 1};
    for (size_t i = 0; i < made.nodes; i++)
        made.ivecs[i] = (ivec){3 * (int64_t)i - GRID, rng_between(rng, 0, 1)};
    made.ivecs[made.nodes] = (ivec){rng_between(rng, 0, GRID), 0};
    made.reach = rng_between(rng, 0, 3);
    return finish(rng, &made);
}

// With d = (n, n − 1) and the point at (−1, 1) from the end, their dot product is −1.
json_t *follow_make_almost_past(rng *rng) {
    int64_t bound = rng_bound(rng), n = rng_between(rng, 2, bound);
    trip made = {{{-n, 1 - n}, {0, 0}, ivec_random(rng, bound), {-1, 1}}, 3, 1, 1};
    ivecs_scatter(rng, made.ivecs, made.nodes + made.points, bound);
    return trip_json(&made);
}

static trip ramble(rng *rng) {
    trip made = {.nodes = 2 + rng_below(rng, 7)};
    for (size_t i = 0; i < made.nodes; i++)
        made.ivecs[i] = ivec_random(rng, GRID - 2);
    made.points = made.nodes;
    for (size_t i = 0; i < made.points; i++)
        made.ivecs[made.nodes + i] = ivec_add(made.ivecs[i], ivec_random(rng, 2));
    made.reach = rng_between(rng, 0, GRID);
    return made;
}

// Every other time the follower has no reach, and must move on over the empty segment.
json_t *follow_make_zero_length(rng *rng) {
    trip made = ramble(rng);
    size_t twice = rng->index % 2 ? 0 : rng_below(rng, made.nodes - 1);
    made.ivecs[twice + 1] = made.ivecs[twice];
    if (rng->index % 2)
        made.reach = 0;
    return finish(rng, &made);
}

json_t *follow_make_extreme(rng *rng) {
    trip made = ramble(rng);
    for (size_t i = 0; i < made.nodes + made.points; i++)
        made.ivecs[i] = ivec_random_extreme(rng);
    made.reach = rng_bool(rng) ? INT32_MAX : rng_between(rng, 0, INT32_MAX);
    return trip_json(&made);
}

json_t *follow_make_random(rng *rng) {
    trip made = ramble(rng);
    json_t *question = finish(rng, &made);
    if (rng_bool(rng))
        json_object_set_new(question, "start",
                            json_integer((json_int_t)rng_below(rng, made.nodes - 1)));
    return question;
}

// On the largest map that the limit allows, a gate that is the longest reach away, or
// in turn farther by the least that whole numbers can be.
json_t *follow_make_border(rng *rng) {
    int64_t far = rng->limit < INT32_MAX ? rng->limit : INT32_MAX;
    int64_t aside = (int64_t)(rng->index % 2);
    ivec start = {rng_between(rng, 0, far / 2), far / 2};
    ivec gate = {far - aside, 0}, corner = {far, far};
    trip made = {{start, gate, corner, {-far, -far}, corner}, 4, 1, far};
    ivecs_scatter(rng, made.ivecs, made.nodes + made.points, far);
    return trip_json(&made);
}

// Out to just short of the turn, one more move there, and home.
static json_t *short_of_the_turn(rng *rng, int64_t reach, int sign) {
    ivec step = ivec_random_nonzero(rng, 2);
    ivec home = ivec_scale(-rng_between(rng, 1, 5), step), turn = ivec_scale(2, step);
    trip made = {{home, turn, home, step, step, {0, 0}}, .nodes = 3, .points = 3};
    made.reach = reach;
    json_t *question = finish(rng, &made);
    ivec out = ivec_add(made.ivecs[1], ivec_scale(-1, made.ivecs[0]));
    json_t *headings = json_array();
    for (size_t i = 0; i < made.points; i++) {
        ivec heading = heading_along(rng, ivec_scale(i == 0 ? 1 : sign, out));
        json_array_append_new(headings, ivec_json(heading));
    }
    json_object_set_new(question, "headings", headings);
    return question;
}

json_t *follow_make_heading_turn(rng *rng) {
    return short_of_the_turn(rng, rng_between(rng, 3, GRID), -1);
}

// In turn: still heading out at an open gate, and heading home at a shut one.
json_t *follow_make_heading_held(rng *rng) {
    return rng->index % 2 ? short_of_the_turn(rng, 0, -1)
                          : short_of_the_turn(rng, rng_between(rng, 3, GRID), 1);
}
