// What makes a list of rectangles belong to each class.
#include <stdlib.h>

#include "oracle/topics/pairs/generate.h"
#include "oracle/topics/pairs/pairs.h"

static size_t size_of(const json_t *question) {
    return json_array_size(json_object_get(question, "rects"));
}

// How many of the ordered pairs of different rectangles have the property.
static size_t count_pairs(const json_t *question, bool (*has)(box, box)) {
    size_t count = 0, found = 0;
    box *boxes = boxes_of(question, &count);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < count; j++) {
            size_t mark = exact_mark();
            found += i != j && has(boxes[i], boxes[j]);
            exact_release(mark);
        }
    free(boxes);
    return found;
}

static bool every_pair(const json_t *question, bool (*has)(box, box)) {
    size_t count = size_of(question);
    return count >= 2 && count_pairs(question, has) == count * (count - 1);
}

static exact length(interval span) {
    return q_sub(span.high, span.low);
}

static bool strictly_within(interval inner, interval outer) {
    return q_less(outer.low, inner.low) && q_less(inner.high, outer.high);
}

static bool share_segment(box a, box b) {
    return boxes_contact(a, b) == 1;
}

static bool share_point(box a, box b) {
    return boxes_contact(a, b) == 0;
}

static bool crosses(box a, box b) {
    return strictly_within(a.x, b.x) && strictly_within(b.y, a.y);
}

static bool lies_inside(box a, box b) {
    return strictly_within(a.x, b.x) && strictly_within(a.y, b.y);
}

static bool are_equal(box a, box b) {
    return q_equal(a.x.low, b.x.low) && q_equal(a.x.high, b.x.high) &&
           q_equal(a.y.low, b.y.low) && q_equal(a.y.high, b.y.high);
}

static bool is_flat(box a, box b) {
    (void)b;
    return q_sign(q_mul(length(a.x), length(a.y))) == 0;
}

static bool is_plank(box a, box b) {
    (void)b;
    exact width = length(a.x), height = length(a.y);
    return q_at_most(q_mul(q_int(4), q_min(width, height)), q_max(width, height));
}

static bool meet_in_x(box a, box b) {
    return interval_shared(a.x, b.x).low != NULL;
}

static bool meet_in_y(box a, box b) {
    return interval_shared(a.y, b.y).low != NULL;
}

static bool miss_in_y(box a, box b) {
    return meet_in_x(a, b) && !meet_in_y(a, b);
}

static bool far_apart(box a, box b) {
    return q_less(q_mul(q_int(10), q_max(length(a.x), length(b.x))),
                  q_sub(b.x.low, a.x.high));
}

static bool span_32_bits(box a, box b) {
    return q_less(q_int(INT32_MAX), q_sub(b.x.high, a.x.low));
}

// Asked of the plainest classes, so that their cases do not shrink to lines and points.
static bool solid(const json_t *question) {
    return count_pairs(question, is_flat) == 0;
}

static bool few(const json_t *question) {
    return size_of(question) < 2;
}

static bool apart(const json_t *question) {
    return !few(question) && solid(question) && count_pairs(question, boxes_touch) == 0;
}

static bool edge_touch(const json_t *question) {
    return solid(question) && count_pairs(question, share_segment) > 0;
}

static bool corner_touch(const json_t *question) {
    return solid(question) && count_pairs(question, share_point) > 0;
}

static bool cross(const json_t *question) {
    return count_pairs(question, crosses) > 0;
}

static bool nested(const json_t *question) {
    return count_pairs(question, lies_inside) > 0;
}

static bool identical(const json_t *question) {
    return solid(question) && count_pairs(question, are_equal) > 0;
}

static bool stranger_between(const json_t *question) {
    size_t count = 0;
    box *boxes = boxes_of(question, &count);
    bool found = false;
    for (const box *a = boxes; a < boxes + count; a++)
        for (const box *b = boxes; b < boxes + count; b++)
            for (const box *c = boxes; c < boxes + count && !found; c++)
                found = q_less(a->x.low, c->x.low) && q_less(c->x.low, b->x.low) &&
                        boxes_touch(*a, *b) && !boxes_touch(*a, *c);
    free(boxes);
    return found && solid(question);
}

static bool degenerate(const json_t *question) {
    return count_pairs(question, is_flat) > 0;
}

// Intervals that meet two by two have a value in common.
static bool row(const json_t *question) {
    return every_pair(question, meet_in_y);
}

static bool column(const json_t *question) {
    return every_pair(question, meet_in_x);
}

static bool planks(const json_t *question) {
    return every_pair(question, is_plank);
}

static bool clustered(const json_t *question) {
    return count_pairs(question, far_apart) > 0 &&
           count_pairs(question, boxes_touch) > 0;
}

static bool extreme(const json_t *question) {
    return count_pairs(question, span_32_bits) > 0;
}

static bool tower(const json_t *question) {
    size_t count = size_of(question);
    return count >= TOWER_LEAST && 4 * count_pairs(question, miss_in_y) > count * count;
}

static bool crowd(const json_t *question) {
    return size_of(question) >= CROWD_LEAST;
}

const case_class pairs_classes[] = {
    {"few", "No rectangle, or only one.", pairs_make_few, few, 0},
    {"apart", "No two touch, though some are only one apart.", pairs_make_apart, apart,
     0},
    {"edge-touch", "Two share only a segment.", pairs_make_edge_touch, edge_touch, 0},
    {"corner-touch", "Two share only a point.", pairs_make_corner_touch, corner_touch,
     0},
    {"cross", "Two cross with no corner inside.", pairs_make_cross, cross, 0},
    {"nested", "One lies strictly inside another.", pairs_make_nested, nested, 0},
    {"identical", "Two or more are the same.", pairs_make_identical, identical, 0},
    {"stranger-between",
     "In order of x1, a pair has an unrelated rectangle between them.",
     pairs_make_stranger_between, stranger_between, 0},
    {"degenerate", "Some have no width or no height.", pairs_make_degenerate,
     degenerate, 0},
    {"random", "A handful, of any sizes.", pairs_make_random, NULL, 0},
    {"row", "One horizontal line meets them all.", pairs_make_row, row, 100},
    {"column", "One vertical line meets them all.", pairs_make_column, column, 100},
    {"planks", "All are long and thin: wide, tall or both.", pairs_make_planks, planks,
     100},
    {"clustered", "Tight groups, far apart.", pairs_make_clustered, clustered, 100},
    {"extreme", "They span more than an int32_t can hold.", pairs_make_extreme, extreme,
     NO_LIMIT},
    {"tower",
     "Dozens that mostly overlap in x and miss in y, which defeats a plain sweep.",
     pairs_make_tower, tower, 100},
    {"crowd", "Hundreds, enough for several strips.", pairs_make_crowd, crowd, 100},
    {0},
};
