// The library counts crossings, and only imagines moving the point. The oracle moves
// it, and then counts the quarter turns that it takes to watch a walk round the ring.
#include <inttypes.h>

#include "oracle/geometry/format.h"
#include "oracle/geometry/projection.h"
#include "oracle/topics/polygon/polygon.h"

size_t polygon_count(const json_t *question) {
    return json_array_size(json_object_get(question, "polygon"));
}

ivec polygon_vertex(const json_t *question, size_t index) {
    const json_t *ring = json_object_get(question, "polygon");
    return ivec_read(json_array_get(ring, index % json_array_size(ring)));
}

// A program that is judged in floats may be asked about any fractions.
static vector exact_vertex(const json_t *question, size_t index) {
    const json_t *ring = json_object_get(question, "polygon");
    return v_item(ring, index % json_array_size(ring));
}

edge polygon_edge(const json_t *question, size_t index) {
    vector point = v_read(json_object_get(question, "point"));
    return (edge){v_sub(exact_vertex(question, index), point),
                  v_sub(exact_vertex(question, index + 1), point)};
}

// The coordinates are whole multiples of some unit, which is 1 unless they are floats.
// The move adds dx·ε² − dy·ε to a cross product, a multiple of unit². This ε makes each
// term outweigh all that follow it, as any smaller one would.
edge edge_from_moved_point(edge side) {
    fmpq *unit = exact_new();
    fmpq_one(unit);
    exact parts[] = {side.from.x, side.from.y, side.to.x, side.to.y}, size = q_int(1);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        fmpq_gcd(unit, unit, parts[i]);
        size = q_add(size, q_abs(parts[i]));
    }
    exact epsilon = q_div(q_mul(unit, unit), q_mul(q_int(4), size));
    vector move = {epsilon, q_mul(epsilon, epsilon)};
    return (edge){v_sub(side.from, move), v_sub(side.to, move)};
}

bool edge_holds_origin(edge side) {
    vector origin = {q_int(0), q_int(0)};
    return q_sign(candidate_between(side.from, side.to, origin).dist2) == 0;
}

bool polygon_is_on_boundary(const json_t *question) {
    bool found = false;
    for (size_t i = 0; i < polygon_count(question) && !found; i++) {
        size_t mark = exact_mark();
        found = edge_holds_origin(polygon_edge(question, i));
        exact_release(mark);
    }
    return found;
}

// Anticlockwise from the upper right. After the move, no vertex is on an axis.
static int quadrant_of(vector at) {
    return q_sign(at.y) > 0 ? q_sign(at.x) < 0 : 2 + (q_sign(at.x) > 0);
}

static int quarter_turns(edge side) {
    int turns = (quadrant_of(side.to) - quadrant_of(side.from) + 4) % 4;
    return turns == 2   ? 2 * q_sign(v_cross(side.from, side.to))
           : turns == 3 ? -1
                        : turns;
}

int64_t polygon_winding(const json_t *question) {
    int64_t turns = 0;
    for (size_t i = 0; i < polygon_count(question); i++) {
        size_t mark = exact_mark();
        turns += quarter_turns(edge_from_moved_point(polygon_edge(question, i)));
        exact_release(mark);
    }
    certify(turns % 4 == 0, "a ring makes whole turns");
    return turns / 4;
}

static const char *where(bool on_boundary, int64_t winding) {
    return on_boundary ? "boundary" : winding ? "inside" : "outside";
}

json_t *polygon_solve(const json_t *question) {
    bool on_boundary = polygon_is_on_boundary(question);
    int64_t winding = polygon_winding(question);
    polygon_certify(question, on_boundary, winding);
    return json_pack("{sssI}", "where", where(on_boundary, winding), "winding",
                     (json_int_t)winding);
}

static const char *fate_of(edge side) {
    edge moved = edge_from_moved_point(side);
    if (q_sign(moved.from.y) == q_sign(moved.to.y))
        return q_sign(moved.from.y) > 0 ? "both ends above" : "neither end above";
    int crossing = edge_crossing(moved);
    return crossing > 0   ? "crosses going up: +1"
           : crossing < 0 ? "crosses going down: -1"
                          : "is not to the right";
}

static void explain_edge(const json_t *question, size_t index, working *steps) {
    size_t mark = exact_mark();
    edge side = polygon_edge(question, index);
    text name = {0};
    text_printf(&name, "%s to %s", phrase_point(exact_vertex(question, index)).text,
                phrase_point(exact_vertex(question, index + 1)).text);
    if (name.length > 30) {
        text_cut(&name, 0);
        text_printf(&name, "vertex %zu to %zu", index,
                    (index + 1) % polygon_count(question));
    }
    working_step(steps, "", "%s\t%s%s", name.data, fate_of(side),
                 edge_holds_origin(side) ? "; holds the point" : "");
    text_free(&name);
    exact_release(mark);
}

void polygon_explain(const json_t *question, working *steps) {
    working_step(steps, "", "edge\tand the ray to the right");
    for (size_t i = 0; i < polygon_count(question); i++)
        explain_edge(question, i, steps);
    bool on_boundary = polygon_is_on_boundary(question);
    int64_t winding = polygon_winding(question);
    working_step(steps, "winding", "the crossings add up to winding = %" PRId64,
                 winding);
    working_step(steps, "where", "%s edge holds the point: where = %s",
                 on_boundary ? "an" : "no", where(on_boundary, winding));
}
