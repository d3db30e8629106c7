// A line is made between east and north-east, and then turned and moved. Each class
// bounds its length, so that shrinking one end cannot turn a small case into a huge
// one.
#include "oracle/topics/hexgrid/hexgrid.h"

enum { SHORT = 20, LONG = 200 };

json_t *hexgrid_line_question(ivec from, ivec to) {
    return json_pack("{soso}", "from", ivec_json(from), "to", ivec_json(to));
}

// For a way of at most 10 steps, or one that the limit has room for.
static json_t *placed(rng *rng, ivec way) {
    int64_t room = rng_bound(rng) - way.x - way.y;
    ivec from = ivec_random(rng, room > 0 ? room : 0);
    return hexgrid_line_question(from, ivec_add(from, hexgrid_turned(way, rng->index)));
}

static ivec any_way(rng *rng, int64_t least, int64_t most) {
    int64_t steps = rng_between(rng, least, most), east = rng_between(rng, 0, steps);
    return (ivec){east, steps - east};
}

// With both parts odd, the middle of the line is on a side.
static ivec tied_way(rng *rng) {
    ivec way;
    way.x = rng_between(rng, 1, 5);
    way.y = rng_bool(rng) ? way.x : rng_between(rng, 1, 5);
    return way.x == way.y ? way : (ivec){way.x | 1, way.y | 1};
}

static json_t *make_same_cell(rng *rng) {
    return placed(rng, (ivec){0, 0});
}

static json_t *make_straight(rng *rng) {
    return placed(rng, (ivec){rng_between(rng, 1, 10), 0});
}

static json_t *make_along_sides(rng *rng) {
    return placed(rng, tied_way(rng));
}

static json_t *make_long(rng *rng) {
    return placed(rng, any_way(rng, rng->index % 8 ? SHORT + 1 : LONG, LONG));
}

// It lies in a corner of the int32_t square, and touches the two sides there.
static json_t *make_far(rng *rng) {
    ivec way = hexgrid_turned(rng->index % 5 < 3 ? tied_way(rng) : any_way(rng, 1, 10),
                              rng->index / 4);
    ivec from = {rng->index & 1 ? INT32_MIN - (way.x < 0) * way.x
                                : INT32_MAX - (way.x > 0) * way.x,
                 rng->index & 2 ? INT32_MIN - (way.y < 0) * way.y
                                : INT32_MAX - (way.y > 0) * way.y};
    return hexgrid_line_question(from, ivec_add(from, way));
}

static json_t *make_random(rng *rng) {
    return placed(rng, any_way(rng, 2, 10));
}

static bool is_short(const json_t *question) {
    return hexgrid_steps(question) <= SHORT;
}

static bool is_long(const json_t *question) {
    return !is_short(question) && hexgrid_steps(question) <= LONG;
}

static bool same_cell(const json_t *question) {
    return hexgrid_steps(question) == 0;
}

static bool straight(const json_t *question) {
    ivec from = hexgrid_end(question, "from"), to = hexgrid_end(question, "to");
    return is_short(question) && !same_cell(question) &&
           (from.x == to.x || from.y == to.y || from.x + from.y == to.x + to.y);
}

static bool along_sides(const json_t *question) {
    bool tied = false;
    for (int64_t i = 1; is_short(question) && i < hexgrid_steps(question); i++)
        tied |= hexgrid_ties(hexgrid_sample(question, i)) > 1;
    return tied;
}

static bool far(const json_t *question) {
    vector from = ivec_exact(hexgrid_end(question, "from"));
    return is_short(question) &&
           q_less(q_int(1 << 24), q_max(q_abs(from.x), q_abs(from.y)));
}

const case_class hexgrid_line_classes[] = {
    {"same-cell", "Both ends are one cell.", make_same_cell, same_cell, 0},
    {"straight", "It follows one of the six directions.", make_straight, straight, 0},
    {"along-sides", "One of its points is on the side between two cells.",
     make_along_sides, along_sides, 0},
    {"random", "Any line of a few cells.", make_random, is_short, 0},
    {"long", "It has from 21 to 200 steps.", make_long, is_long, 1000},
    {"far-from-origin", "It is too far out for a float to tell cells apart.", make_far,
     far, NO_LIMIT},
    {0},
};
