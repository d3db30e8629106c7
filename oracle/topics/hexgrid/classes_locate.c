// A point is made as an offset from a cell's centre, in units that make it whole.
#include <string.h>

#include "oracle/geometry/farey.h"
#include "oracle/topics/hexgrid/hexgrid.h"

typedef struct {
    int64_t unit; // a multiple of 4: the parts in one radius
    int64_t span; // at least 1: q and r may be this far from 0
} ruler;

static json_t *point_question(exact x, exact z) {
    return json_pack("{soso}", "x", q_json(x), "z", q_json(z));
}

static ruler ruler_within(int64_t reach, int64_t unit) {
    return (ruler){unit, (reach / unit - 1) / 3};
}

static ruler ruler_random(rng *rng) {
    int64_t reach = rng_bound(rng);
    reach = reach < 48 ? 48 : reach;
    return ruler_within(reach, 4 * rng_between(rng, 1, rng_bool(rng) ? 3 : reach / 16));
}

// The case's index picks one of the four ways to mirror the offset.
static json_t *offset_from(const rng *rng, ivec cell, ivec offset, int64_t unit) {
    vector point =
        v_add(hexgrid_centre(cell),
              (vector){q_ratio(rng->index & 1 ? -offset.x : offset.x, unit),
                       q_ratio(rng->index & 2 ? -offset.y : offset.y, unit)});
    return point_question(point.x, point.y);
}

static json_t *placed(rng *rng, ruler along, ivec offset) {
    return offset_from(rng, ivec_random(rng, along.span), offset, along.unit);
}

static json_t *make_centre(rng *rng) {
    return placed(rng, ruler_random(rng), (ivec){0, 0});
}

// Half are just under the slanted side, where rounding each coordinate alone fails.
static ivec inside_offset(rng *rng, int64_t unit) {
    int64_t x = rng_between(rng, 0, unit - 1), top = (2 * unit - x - 1) / 2;
    return (ivec){x, rng_bool(rng) ? top : rng_between(rng, 0, top)};
}

static json_t *make_inside(rng *rng) {
    ruler along = ruler_random(rng);
    return placed(rng, along, inside_offset(rng, along.unit));
}

static json_t *make_on_side(rng *rng) {
    ruler along = ruler_random(rng);
    int64_t way = rng_between(rng, 1, along.unit / 2 - 1);
    return placed(rng, along,
                  rng->index & 4 ? (ivec){along.unit, way - 1}
                                 : (ivec){2 * way, along.unit - way});
}

static ivec corner_offset(const rng *rng, int64_t unit) {
    return rng->index & 4 ? (ivec){unit, unit / 2} : (ivec){0, unit};
}

static json_t *make_on_corner(rng *rng) {
    ruler along = ruler_random(rng);
    return placed(rng, along, corner_offset(rng, along.unit));
}

static json_t *make_near_corner(rng *rng) {
    int64_t reach = rng_bound(rng);
    reach = reach < 1000 ? 1000 : reach;
    ruler along = ruler_within(reach - 1, 4 * rng_between(rng, reach / 32, reach / 17));
    ivec hair = ivec_random_nonzero(rng, 1);
    return placed(rng, along, ivec_add(corner_offset(rng, along.unit), hair));
}

static json_t *make_negative(rng *rng) {
    ruler along = ruler_random(rng);
    ivec cell;
    cell.x = rng_between(rng, -along.span, 0);
    cell.y = rng_between(rng, -along.span, -1);
    return offset_from(rng, cell, inside_offset(rng, along.unit), along.unit);
}

static json_t *make_extreme(rng *rng) {
    ivec top = ivec_random_extreme(rng), bottom = ivec_random_extreme(rng);
    if (rng->index % 3 == 0)
        return point_question(q_int(top.x), q_int(top.y));
    if (rng->index % 3 == 1) // as typed, so that either part may be INT32_MIN
        return json_pack("{soso}", "x",
                         json_sprintf("%lld/%lld", (long long)top.x,
                                      (long long)(bottom.x ? bottom.x : 1)),
                         "z",
                         json_sprintf("%lld/%lld", (long long)top.y,
                                      (long long)(bottom.y ? bottom.y : 1)));
    // The side is z = 1 − x/2, and this point is about 2⁻⁶⁰ off it.
    ivec pair[2];
    farey_pair(rng, INT32_MAX / 2, pair);
    exact x = q_ratio(pair[0].y, pair[0].x);
    exact z = q_sub(q_int(1), q_ratio(pair[1].y, 2 * pair[1].x));
    return point_question(rng->index & 1 ? q_neg(x) : x, rng->index & 2 ? q_neg(z) : z);
}

static json_t *make_random(rng *rng) {
    int64_t reach = rng_bound(rng);
    ivec top = ivec_random(rng, reach);
    exact x = q_ratio(top.x, rng_between(rng, 1, reach));
    return point_question(x, q_ratio(top.y, rng_between(rng, 1, reach)));
}

// Only an extreme case has a minus sign below the line. Shrinking would move it there.
static bool plain(const json_t *question) {
    const char *x = json_string_value(json_object_get(question, "x"));
    const char *z = json_string_value(json_object_get(question, "z"));
    return !strstr(x, "/-") && !strstr(z, "/-");
}

static bool centre(const json_t *question) {
    nearby cells[HEXGRID_NEARBY];
    hexgrid_rank(hexgrid_point(question), cells);
    return plain(question) && q_sign(cells[0].dist2) == 0;
}

static bool inside(const json_t *question) {
    return plain(question) && hexgrid_ties(hexgrid_point(question)) == 1;
}

static bool on_side(const json_t *question) {
    return plain(question) && hexgrid_ties(hexgrid_point(question)) == 2;
}

static bool on_corner(const json_t *question) {
    return plain(question) && hexgrid_ties(hexgrid_point(question)) == 3;
}

static bool near_corner(const json_t *question) {
    nearby cells[HEXGRID_NEARBY];
    hexgrid_rank(hexgrid_point(question), cells);
    return plain(question) && !on_corner(question) &&
           q_less(q_sub(cells[2].dist2, cells[0].dist2), q_ratio(1, 10));
}

static bool negative(const json_t *question) {
    vector point = hexgrid_point(question);
    return plain(question) && q_sign(q_min(point.x, point.y)) < 0;
}

static bool extreme(const json_t *question) {
    fraction_parts x = form_fraction_parts(json_object_get(question, "x"));
    fraction_parts z = form_fraction_parts(json_object_get(question, "z"));
    return (x.top | x.bottom | z.top | z.bottom) >> 28 != 0;
}

const case_class hexgrid_locate_classes[] = {
    {"centre", "The point is a cell's centre.", make_centre, centre, 0},
    {"inside", "The point is inside a cell, and not on its rim.", make_inside, inside,
     0},
    {"on-side", "Two centres are equally near.", make_on_side, on_side, 0},
    {"on-corner", "Three centres are equally near.", make_on_corner, on_corner, 0},
    {"near-corner", "Three centres are almost equally near.", make_near_corner,
     near_corner, 1000},
    {"negative", "A coordinate is below zero.", make_negative, negative, 0},
    {"extreme", "A numerator or a denominator is near the end of its range.",
     make_extreme, extreme, NO_LIMIT},
    {"random", "Any two fractions.", make_random, plain, 0},
    {0},
};
