// What makes a ray belong to each class. Each bounds the ray's length too, so that
// shrinking the size cannot turn a small case into a huge one.
#include <stdlib.h>

#include "oracle/topics/ray/generate.h"
#include "oracle/topics/ray/ray.h"

static bool is_within(const json_t *question, int64_t tiles) {
    vector run = ray_read(question).run;
    return q_at_most(q_add(q_abs(run.x), q_abs(run.y)), q_int(tiles));
}

static bool is_short(const json_t *question) {
    return is_within(question, RAY_SHORT);
}

static bool is_long(const json_t *question) {
    return !is_short(question) && is_within(question, RAY_LONG);
}

static bool one_tile(const json_t *question) {
    ray line = ray_read(question);
    vector to = ray_at(line, q_int(1));
    return q_equal(q_floor(line.from.x), q_floor(to.x)) &&
           q_equal(q_floor(line.from.y), q_floor(to.y));
}

static bool level(const json_t *question) {
    vector run = ray_read(question).run;
    return is_short(question) && q_sign(run.x) && !q_sign(run.y);
}

static bool upright(const json_t *question) {
    vector run = ray_read(question).run;
    return is_short(question) && !q_sign(run.x) && q_sign(run.y);
}

static bool on_line(const json_t *question) {
    vector from = ray_read(question).from;
    return (level(question) && q_is_whole(from.y)) ||
           (upright(question) && q_is_whole(from.x));
}

// Whether, where it crosses a line, a slanted ray is beside a corner with which its
// ends make a triangle of this doubled area, in pixels.
static bool passes_corner(const json_t *question, int64_t area) {
    ray line = ray_read(question);
    if (!is_short(question) || !q_sign(line.run.x) || !q_sign(line.run.y))
        return false;
    size_t count = 0;
    exact *events = ray_events(line, &count), half = q_ratio(1, 2);
    bool found = false;
    for (size_t i = 1; i + 1 < count && !found; i++) {
        vector at = ray_at(line, events[i]);
        vector corner = {q_floor(q_add(at.x, half)), q_floor(q_add(at.y, half))};
        exact in_tiles = q_abs(v_cross(line.run, v_sub(corner, line.from)));
        found = q_equal(q_mul(in_tiles, q_mul(line.size, line.size)), q_int(area));
    }
    free(events);
    return found;
}

static bool corner(const json_t *question) {
    return passes_corner(question, 0);
}

static bool near_corner(const json_t *question) {
    return passes_corner(question, 1);
}

static bool ends_on_line(const json_t *question) {
    ray line = ray_read(question);
    vector to = ray_at(line, q_int(1));
    return is_short(question) && (q_is_whole(line.from.x) || q_is_whole(line.from.y) ||
                                  q_is_whole(to.x) || q_is_whole(to.y));
}

static bool negative(const json_t *question) {
    ray line = ray_read(question);
    vector to = ray_at(line, q_int(1));
    return is_short(question) &&
           q_sign(q_min(q_min(line.from.x, line.from.y), q_min(to.x, to.y))) < 0;
}

static bool extreme(const json_t *question) {
    json_t *ends = json_pack("[OO]", json_object_get(question, "from"),
                             json_object_get(question, "to"));
    bool far = ivecs_are_extreme(ends);
    json_decref(ends);
    return is_short(question) && far;
}

static bool touching(const json_t *question) {
    return is_short(question) && ray_read(question).touching;
}

const case_class ray_classes[] = {
    {"one-tile", "Both ends are in one tile, and may be one point.", ray_make_one_tile,
     one_tile, 0},
    {"level", "It goes straight left or right.", ray_make_level, level, 0},
    {"upright", "It goes straight up or down.", ray_make_upright, upright, 0},
    {"on-line", "It runs along a grid line.", ray_make_on_line, on_line, 0},
    {"corner", "It passes through a corner, in any of the four directions.",
     ray_make_corner, corner, 0},
    {"near-corner", "It misses a corner by as little as whole numbers allow.",
     ray_make_near_corner, near_corner, 0},
    {"ends-on-line", "It starts or ends on a grid line.", ray_make_ends_on_line,
     ends_on_line, 0},
    {"negative", "An end is left of zero or below it.", ray_make_negative, negative, 0},
    {"long", "It is from 40 to 200 tiles long, across plus up.", ray_make_long, is_long,
     1000},
    {"extreme", "Coordinates lie near the ends of their range.", ray_make_extreme,
     extreme, NO_LIMIT},
    {"touching", "Tiles are closed squares, and the ray is of any kind.",
     ray_make_touching, touching, 0},
    {"random", "Any ray of a few tiles.", ray_make_random, is_short, 0},
    {0},
};
