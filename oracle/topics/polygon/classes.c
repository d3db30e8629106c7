// What makes a ring and a point belong to each class.
#include "oracle/topics/polygon/generate.h"
#include "oracle/topics/polygon/polygon.h"

static bool some_edge(const json_t *question, bool (*has)(edge side)) {
    bool found = false;
    for (size_t i = 0; i < polygon_count(question) && !found; i++)
        found = has(polygon_edge(question, i));
    return found;
}

static int side_of(edge line, vector point) {
    return q_sign(v_cross(v_sub(line.to, line.from), v_sub(point, line.from)));
}

static bool inside(const json_t *question) {
    return !polygon_is_on_boundary(question) && polygon_winding(question) != 0;
}

static bool outside(const json_t *question) {
    return !polygon_is_on_boundary(question) && polygon_winding(question) == 0;
}

static bool starts_level(edge side) {
    return q_sign(side.from.y) == 0;
}

static bool starts_at_point(edge side) {
    return starts_level(side) && q_sign(side.from.x) == 0;
}

static bool on_vertex(const json_t *question) {
    return some_edge(question, starts_at_point);
}

static bool on_edge(const json_t *question) {
    return polygon_is_on_boundary(question) && !on_vertex(question);
}

static bool level_with_vertex(const json_t *question) {
    return some_edge(question, starts_level) && !polygon_is_on_boundary(question);
}

static bool has_no_length(edge side) {
    return v_equal(side.from, side.to);
}

static bool lies_level(edge side) {
    return starts_level(side) && q_sign(side.to.y) == 0 && !has_no_length(side);
}

static bool level_with_edge(const json_t *question) {
    return some_edge(question, lies_level) && !polygon_is_on_boundary(question);
}

static bool concave(const json_t *question) {
    bool turns[3] = {false};
    for (size_t i = 0; i < polygon_count(question); i++)
        turns[1 + side_of(polygon_edge(question, i),
                          polygon_edge(question, i + 1).to)] = true;
    return turns[0] && turns[2];
}

static bool clockwise(const json_t *question) {
    exact area = q_int(0);
    for (size_t i = 0; i < polygon_count(question); i++) {
        edge side = polygon_edge(question, i);
        area = q_add(area, v_cross(side.from, side.to));
    }
    return q_sign(area) < 0;
}

static bool straddles(edge line, edge other) {
    return side_of(line, other.from) * side_of(line, other.to) < 0;
}

// A ring that winds twice has crossed itself, if only at a vertex or along an edge.
static bool self_crossing(const json_t *question) {
    int64_t winding = polygon_winding(question);
    bool found = winding < -1 || winding > 1;
    for (size_t i = 0; i < polygon_count(question) && !found; i++)
        for (size_t j = 0; j < i && !found; j++) {
            size_t mark = exact_mark();
            edge a = polygon_edge(question, i), b = polygon_edge(question, j);
            found = straddles(a, b) && straddles(b, a);
            exact_release(mark);
        }
    return found;
}

static bool repeated(const json_t *question) {
    return some_edge(question, has_no_length);
}

static bool no_area(const json_t *question) {
    edge line = polygon_edge(question, 0);
    bool in_line = true;
    for (size_t i = 1; i < polygon_count(question) && in_line; i++) {
        edge side = polygon_edge(question, i);
        line = has_no_length(line) ? side : line;
        in_line = side_of(line, side.to) == 0;
    }
    return in_line;
}

static bool misses_narrowly(edge side) {
    return q_equal(q_abs(v_cross(side.from, side.to)), q_int(1)) &&
           q_sign(v_dot(side.from, side.to)) < 0;
}

static bool near_edge(const json_t *question) {
    return some_edge(question, misses_narrowly);
}

static bool many(const json_t *question) {
    return polygon_count(question) >= POLYGON_MANY;
}

static bool extreme(const json_t *question) {
    return ivecs_are_extreme(json_object_get(question, "polygon"));
}

const case_class polygon_classes[] = {
    {"inside", "The point is inside.", polygon_make_inside, inside, 0},
    {"outside", "The point is outside.", polygon_make_outside, outside, 0},
    {"on-edge", "The point is on an edge, between its ends.", polygon_make_on_edge,
     on_edge, 0},
    {"on-vertex", "The point is a vertex.", polygon_make_on_vertex, on_vertex, 0},
    {"level-with-vertex", "The point is level with a vertex, and not on the boundary.",
     polygon_make_level_with_vertex, level_with_vertex, 0},
    {"level-with-edge",
     "The point is in line with a level edge, and not on the boundary.",
     polygon_make_level_with_edge, level_with_edge, 0},
    {"concave", "The ring turns both left and right.", polygon_make_concave, concave,
     0},
    {"clockwise", "The ring goes clockwise.", polygon_make_clockwise, clockwise, 0},
    {"self-crossing", "The ring crosses itself.", polygon_make_self_crossing,
     self_crossing, 0},
    {"repeated", "A vertex comes twice in a row.", polygon_make_repeated, repeated, 0},
    {"no-area", "All the vertices are in one line.", polygon_make_no_area, no_area, 0},
    {"near-edge", "The point misses an edge by as little as whole numbers allow.",
     polygon_make_near_edge, near_edge, 0},
    {"many", "There are 20 vertices or more.", polygon_make_many, many, 0},
    {"extreme", "Coordinates lie near the ends of their range.", polygon_make_extreme,
     extreme, NO_LIMIT},
    {"random", "Any few vertices, and any point.", polygon_make_random, NULL, 0},
    {0},
};
