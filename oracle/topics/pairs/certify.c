// The solvers look for gaps between intervals. The certificates read the question
// afresh, and ask for a witness instead: a point in both boxes, or a line with one box
// on each side.
#include <stdlib.h>
#include <string.h>

#include "oracle/topics/pairs/pairs.h"

typedef struct {
    exact low[2], high[2];
} extent;

static extent rect_extent(const json_t *rect) {
    return (extent){{q_item(rect, 0), q_item(rect, 1)},
                    {q_item(rect, 2), q_item(rect, 3)}};
}

static extent label_extent(const json_t *label, const char *place) {
    exact x = q_item(label, 0), width = q_item(label, 2);
    exact y = q_item(label, 1), height = q_item(label, 3);
    x = strchr(place, 'W') ? q_sub(x, width) : x;
    y = strchr(place, 'S') ? q_sub(y, height) : y;
    return (extent){{x, y}, {q_add(x, width), q_add(y, height)}};
}

// If the boxes share any point, they share the one made of their greater lows. If not,
// on some axis a line just before that point has all of one box behind it. Where edges
// do not count, the witness is a point just past that one.
static bool have_common_point(extent a, extent b, bool touching) {
    bool (*ends_before)(exact, exact) = touching ? q_less : q_at_most;
    for (size_t axis = 0; axis < 2; axis++) {
        exact witness = q_max(a.low[axis], b.low[axis]);
        if (ends_before(a.high[axis], witness) || ends_before(b.high[axis], witness))
            return false;
    }
    return true;
}

static bool is_pair(const json_t *pair, size_t first, size_t second) {
    return pair && json_integer_value(json_array_get(pair, 0)) == (json_int_t)first &&
           json_integer_value(json_array_get(pair, 1)) == (json_int_t)second;
}

void pairs_certify(const json_t *rects, bool touching, const json_t *pairs) {
    size_t count = json_array_size(rects), listed = 0;
    extent *all = must_alloc(count, sizeof *all);
    for (size_t i = 0; i < count; i++)
        all[i] = rect_extent(json_array_get(rects, i));
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count; j++)
            if (have_common_point(all[i], all[j], touching))
                certify(is_pair(json_array_get(pairs, listed++), i, j),
                        "two rectangles with a common point are the next pair listed");
    certify(listed == json_array_size(pairs), "every pair listed has a common point");
    free(all);
}

static bool is_blocked(extent wanted, const extent *placed, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (have_common_point(wanted, placed[i], true))
            return true;
    return false;
}

void labels_certify(const json_t *labels, const json_t *places) {
    size_t count = json_array_size(labels), taken = 0;
    extent *placed = must_alloc(count, sizeof *placed);
    for (size_t i = 0; i < count; i++) {
        const char *given = json_string_value(json_array_get(places, i));
        for (size_t place = NE; place < NOWHERE; place++) {
            size_t mark = exact_mark();
            extent wanted = label_extent(json_array_get(labels, i), place_names[place]);
            bool chosen = given && strcmp(given, place_names[place]) == 0;
            certify(chosen != is_blocked(wanted, placed, taken),
                    "a label's place is free, and each one before it is blocked");
            if (chosen) {
                placed[taken++] = wanted;
                break;
            }
            exact_release(mark);
        }
    }
    free(placed);
}
