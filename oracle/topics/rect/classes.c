// What makes a pair belong to each class. Only `degenerate` has rectangles without
// area, so that a judge can leave those out with one option.
#include "oracle/topics/rect/generate.h"
#include "oracle/topics/rect/rect.h"

static const char *const names[] = {"a", "b"};

static interval side(const json_t *question, size_t which, size_t axis) {
    return rect_interval(json_object_get(question, names[which]), axis);
}

static int count_sides(const json_t *question, bool (*has)(interval)) {
    return has(side(question, 0, 0)) + has(side(question, 0, 1)) +
           has(side(question, 1, 0)) + has(side(question, 1, 1));
}

static bool is_flat(interval span) {
    return q_equal(span.low, span.high);
}

static bool is_odd(interval span) {
    return !q_is_whole(q_div(q_sub(span.high, span.low), q_int(2)));
}

static bool is_far(interval span) {
    return q_at_most(q_int(500000000), q_max(q_abs(span.low), q_abs(span.high)));
}

static bool solid(const json_t *question) {
    return count_sides(question, is_flat) == 0;
}

static int axes_apart(const json_t *question) {
    return !rect_shared(question, 0).low + !rect_shared(question, 1).low;
}

// How many corners of one rectangle lie in the other.
static int corners_in_other(const json_t *question, size_t which) {
    int corners = 1;
    for (size_t axis = 0; axis < 2; axis++) {
        interval own = side(question, which, axis),
                 other = side(question, !which, axis);
        corners *= interval_holds(other, own.low) + interval_holds(other, own.high);
    }
    return corners;
}

static bool apart(const json_t *question) {
    return solid(question) && axes_apart(question) == 2;
}

static bool apart_one_axis(const json_t *question) {
    return solid(question) && axes_apart(question) == 1;
}

static bool gap_of_one(const json_t *question) {
    bool found = false;
    for (size_t i = 0; i < 4; i++)
        found |= q_equal(q_add(side(question, i % 2, i / 2).high, q_int(1)),
                         side(question, !(i % 2), i / 2).low);
    return found && apart_one_axis(question);
}

static bool corner_touch(const json_t *question) {
    return solid(question) && rect_shared_dimension(question) == 0;
}

static bool edge_touch(const json_t *question) {
    return solid(question) && rect_shared_dimension(question) == 1;
}

static bool overlap_with_corners(const json_t *question, int each) {
    return rect_shared_dimension(question) == 2 &&
           corners_in_other(question, 0) == each &&
           corners_in_other(question, 1) == each;
}

static bool corner_inside(const json_t *question) {
    return overlap_with_corners(question, 1);
}

static bool cross(const json_t *question) {
    return overlap_with_corners(question, 0);
}

static bool identical(const json_t *question) {
    return overlap_with_corners(question, 4);
}

static bool contained(const json_t *question) {
    return solid(question) &&
           (corners_in_other(question, 0) == 4) != (corners_in_other(question, 1) == 4);
}

static bool degenerate(const json_t *question) {
    return !solid(question);
}

static bool odd_size(const json_t *question) {
    return solid(question) && count_sides(question, is_odd) > 0;
}

static bool extreme(const json_t *question) {
    return solid(question) && count_sides(question, is_far) > 0;
}

const case_class rect_classes[] = {
    {"apart", "There is a gap on both axes.", rect_make_apart, apart, 0},
    {"apart-one-axis", "There is a gap on one axis only.", rect_make_apart_one_axis,
     apart_one_axis, 0},
    {"gap-of-one", "They miss each other by one unit.", rect_make_gap_of_one,
     gap_of_one, 0},
    {"corner-touch", "They share one point, a corner of each.", rect_make_corner_touch,
     corner_touch, 0},
    {"edge-touch", "They share part of an edge and no area.", rect_make_edge_touch,
     edge_touch, 0},
    {"corner-inside", "They overlap at one corner of each.", rect_make_corner_inside,
     corner_inside, 0},
    {"contained", "One lies within the other.", rect_make_contained, contained, 0},
    {"cross", "They overlap with all eight corners outside.", rect_make_cross, cross,
     0},
    {"identical", "They are the same rectangle.", rect_make_identical, identical, 0},
    {"degenerate", "At least one has no width or no height.", rect_make_degenerate,
     degenerate, 0},
    {"odd-size", "A side is odd, so a centre lies on a half.", rect_make_odd_size,
     odd_size, 0},
    {"extreme", "Coordinates lie near the ends of their range.", rect_make_extreme,
     extreme, 1000000000},
    {"random", "Any two rectangles with area.", rect_make_random, solid, 0},
    {0},
};
