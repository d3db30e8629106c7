// Rays in two directions must both count the turns that the oracle saw.
#include "oracle/topics/polygon/polygon.h"

int edge_crossing(edge side) {
    if (q_sign(side.from.y) == q_sign(side.to.y))
        return 0;
    vector along = v_sub(side.to, side.from);
    exact x = q_sub(side.from.x, q_div(q_mul(side.from.y, along.x), along.y));
    certify(q_sign(x) != 0, "the moved point is on no edge");
    return q_sign(x) > 0 ? q_sign(along.y) : 0;
}

// A quarter turn clockwise, which lays an upward ray along the one to the right.
static edge turned(edge side) {
    return (edge){{side.from.y, q_neg(side.from.x)}, {side.to.y, q_neg(side.to.x)}};
}

static bool ends_are_opposite(edge side) {
    return q_sign(v_cross(side.from, side.to)) == 0 &&
           q_sign(v_dot(side.from, side.to)) <= 0;
}

void polygon_certify(const json_t *question, bool on_boundary, int64_t winding) {
    int64_t rightwards = 0, upwards = 0;
    bool between_ends = false;
    for (size_t i = 0; i < polygon_count(question); i++) {
        size_t mark = exact_mark();
        edge side = polygon_edge(question, i), moved = edge_from_moved_point(side);
        between_ends |= ends_are_opposite(side);
        rightwards += edge_crossing(moved);
        upwards += edge_crossing(turned(moved));
        exact_release(mark);
    }
    certify(between_ends == on_boundary,
            "a point is on the boundary just when it is between the ends of an edge");
    certify(rightwards == winding, "a ray to the right counts the winding number");
    certify(upwards == winding, "an upward ray counts the winding number");
}
