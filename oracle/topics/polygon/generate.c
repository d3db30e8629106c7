#include "oracle/topics/polygon/generate.h"

#include "oracle/geometry/farey.h"
#include "oracle/topics/polygon/polygon.h"
#include "oracle/topics/polygon/ring.h"

static const ivec origin = {0, 0};

// It fills half the reach, which leaves room round it.
static ring star(rng *rng, size_t most) {
    ring made = {.reach = rng_bound(rng)};
    ring_add_star(rng, &made, made.reach / 2, most);
    return made;
}

static ivec any_vertex(rng *rng, const ring *made) {
    return made->at[rng_below(rng, made->count)];
}

// Inside a star, on it or outside it, on the line from its middle through a vertex.
static ivec any_place(rng *rng, const ring *made) {
    ivec vertex = any_vertex(rng, made);
    return ivec_scale(rng_between(rng, 0, 2), vertex);
}

json_t *polygon_make_inside(rng *rng) {
    ring made = star(rng, 2);
    return ring_finish(rng, &made, origin, ANTICLOCKWISE);
}

json_t *polygon_make_outside(rng *rng) {
    ring made = star(rng, 2);
    return ring_finish(rng, &made, ivec_scale(2, any_vertex(rng, &made)),
                       ANTICLOCKWISE);
}

// A triangle or a quadrilateral with an edge through the origin, along `way`.
static ring on_an_edge(rng *rng, int64_t reach, ivec way) {
    ring made = {.reach = reach};
    frame grid = {way, 2};
    ring_add(&made, frame_at(grid, -rng_between(rng, 1, 2), 0));
    ring_add(&made, frame_at(grid, rng_between(rng, 1, 2), 0));
    ring_add(&made, frame_at(grid, 1, rng_between(rng, 1, 2)));
    if (rng_bool(rng))
        ring_add(&made, frame_at(grid, -2, 1));
    return made;
}

json_t *polygon_make_on_edge(rng *rng) {
    int64_t reach = rng_bound(rng);
    ivec way = ivec_random_nonzero(rng, reach / 4);
    int64_t length = rng_between(rng, 1, reach / 4);
    ivec ways[] = {{length, 0}, {0, length}, way};
    ring made = on_an_edge(rng, reach, ways[rng->index % 3]);
    return ring_finish(rng, &made, origin, EITHER_WAY);
}

json_t *polygon_make_on_vertex(rng *rng) {
    ring made = star(rng, 2);
    return ring_finish(rng, &made, any_vertex(rng, &made), EITHER_WAY);
}

json_t *polygon_make_level_with_vertex(rng *rng) {
    ring made = star(rng, 2);
    ivec point = {-made.reach, any_vertex(rng, &made).y};
    if (rng->index % 3)
        return ring_finish(rng, &made, point, EITHER_WAY);
    ring_add(&made, (ivec){rng_between(rng, 1, made.reach), 0});
    return ring_finish(rng, &made, origin, EITHER_WAY);
}

json_t *polygon_make_level_with_edge(rng *rng) {
    if (rng->index % 3) {
        int64_t reach = rng_bound(rng), length = rng_between(rng, 1, reach / 4);
        ring made = on_an_edge(rng, reach, (ivec){length, 0});
        return ring_finish(rng, &made, (ivec){-2 * length - 1, 0}, EITHER_WAY);
    }
    ring made = star(rng, 1);
    int64_t near = rng_between(rng, 1, made.reach - 1);
    ring_add(&made, (ivec){near, 0});
    ring_add(&made, (ivec){rng_between(rng, near + 1, made.reach), 0});
    return ring_finish(rng, &made, origin, EITHER_WAY);
}

static json_t *shaped(rng *rng, const ivec *shape, size_t count) {
    ring made = {.reach = rng_bound(rng)};
    ivec point = ring_add_shape(rng, &made, shape, count);
    return ring_finish(rng, &made, point, EITHER_WAY);
}

json_t *polygon_make_concave(rng *rng) {
    static const ivec dart[] = {{-2, -2}, {2, 0}, {-2, 2}, {0, 0}};
    static const ivec cup[] = {{-2, -2}, {2, -2},  {2, 2},  {1, 2},
                               {1, -1},  {-1, -1}, {-1, 2}, {-2, 2}};
    return rng_bool(rng) ? shaped(rng, dart, COUNT_OF(dart))
                         : shaped(rng, cup, COUNT_OF(cup));
}

json_t *polygon_make_clockwise(rng *rng) {
    ring made = star(rng, 2);
    return ring_finish(rng, &made, rng_bool(rng) ? origin : any_place(rng, &made),
                       CLOCKWISE);
}

json_t *polygon_make_self_crossing(rng *rng) {
    static const ivec bow[] = {{-2, -2}, {2, 2}, {2, -2}, {-2, 2}};
    if (rng->index % 3 == 0)
        return shaped(rng, bow, COUNT_OF(bow));
    ring made = star(rng, 1);
    for (size_t laps = rng->index % 3; laps > 0; laps--)
        ring_add_star(rng, &made, made.reach, 1);
    return ring_finish(rng, &made, origin, EITHER_WAY);
}

json_t *polygon_make_repeated(rng *rng) {
    ring plain = star(rng, 1), made = {.reach = plain.reach};
    size_t doubled = rng_below(rng, plain.count);
    for (size_t i = 0; i < plain.count; i++)
        for (int copies = 1 + (i == doubled) + (rng_below(rng, 4) == 0); copies;
             copies--)
            ring_add(&made, plain.at[i]);
    return ring_finish(rng, &made, any_place(rng, &made), EITHER_WAY);
}

// In line along any direction or either axis, or all one point.
json_t *polygon_make_no_area(rng *rng) {
    ring made = {.reach = rng_bound(rng)};
    ivec way = ivec_random_nonzero(rng, made.reach / 5);
    ivec ways[] = {way, way, {0, way.y}, {way.x, 0}, origin};
    for (int64_t left = rng_between(rng, 3, 5); left > 0; left--)
        ring_add(&made, ivec_scale(rng_between(rng, -3, 3), ways[rng->index % 5]));
    ivec point = ivec_scale(rng_between(rng, -4, 4), ways[rng->index % 5]);
    point.y += rng->index / 5 % 4 == 1;
    point.x += rng->index / 5 % 4 == 2;
    return ring_finish(rng, &made, point, EITHER_WAY);
}

static json_t *near_edge(rng *rng, int64_t reach) {
    ivec pair[2];
    farey_pair(rng, reach, pair);
    ring made = {{ivec_scale(-1, pair[0]), pair[1], {-pair[0].x, pair[1].y}}, 3, reach};
    return ring_finish(rng, &made, origin, EITHER_WAY);
}

json_t *polygon_make_near_edge(rng *rng) {
    return near_edge(rng, rng_bound(rng));
}

json_t *polygon_make_many(rng *rng) {
    ring made = {.reach = rng_bound(rng)};
    while (made.count < POLYGON_MANY) {
        made.count = 0;
        ring_add_star(rng, &made, made.reach / 2,
                      5 + rng_below(rng, RING_MOST / 4 - 4));
    }
    while (rng->index % 9 == 8 && made.count < RING_MOST) // the most that is promised
        ring_add(&made, made.at[made.count - 1]);
    return ring_finish(rng, &made, any_place(rng, &made), EITHER_WAY);
}

// The point is in line with an edge, and nearly the whole range away from both its
// ends, or else one step past an end.
static json_t *far_in_line(rng *rng, size_t variant) {
    static const ivec ways[] = {{1, 0}, {0, 1}, {1, 1}};
    ivec way = ivec_scale(variant % 2 ? -1 : 1, ways[variant % 3]);
    int64_t far = INT32_MAX - rng_between(rng, 0, 3);
    bool past = variant % 8 >= 6;
    ivec corners[] = {ivec_scale(far - past, way),
                      ivec_scale(far - rng_between(rng, 1, 1 << 20), way),
                      ivec_scale(far, ivec_perpendicular(way))};
    return polygon_question(corners, 3, ivec_scale(past ? far : -far, way));
}

// The point is on an edge so nearly level that no fixed ε and ε² fall on its true side.
static json_t *on_least_slope(rng *rng, size_t variant) {
    ivec end = {INT32_MAX - rng_between(rng, 0, 1 << 20), variant % 2 ? -1 : 1};
    ivec corners[] = {ivec_scale(-1, end), end, {0, variant / 2 % 2 ? -end.x : end.x}};
    return polygon_question(corners, 3, origin);
}

json_t *polygon_make_extreme(rng *rng) {
    if (rng->index % 12 == 2)
        return on_least_slope(rng, rng->index / 12);
    if (rng->index % 6 == 5)
        return far_in_line(rng, rng->index / 6);
    if (rng->index % 3 == 0)
        return near_edge(rng, INT32_MAX);
    ivec corners[] = {{INT32_MIN, INT32_MIN},
                      {INT32_MAX, INT32_MIN},
                      {INT32_MAX, INT32_MAX},
                      {INT32_MIN, INT32_MAX}};
    int64_t along = rng_between(rng, INT32_MIN, INT32_MAX);
    ivec places[] = {ivec_random_extreme(rng),
                     {along, along},
                     {along, INT32_MIN},
                     {INT32_MAX, along}};
    if (rng->index % 3 == 1)
        return polygon_question(
            corners, 3 + rng->index % 2,
            places[rng->index / 6 % 2 ? 0 : 1 + rng->index / 12 % 3]);
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        corners[i] = ivec_random_extreme(rng);
    return polygon_question(corners, 4, places[0]);
}

json_t *polygon_make_random(rng *rng) {
    ring made = {.reach = rng_bound(rng)};
    for (int64_t left = rng_between(rng, 3, 7); left > 0; left--)
        ring_add(&made, ivec_random(rng, made.reach));
    return polygon_question(made.at, made.count, ivec_random(rng, made.reach));
}
