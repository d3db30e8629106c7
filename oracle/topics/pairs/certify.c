// The solvers look for gaps between intervals. The certificates ask for a witness
// instead: a point in both boxes, or a line with one box on each side. They read the
// question afresh, in half units, so that a witness can lie between whole numbers. No
// value passes 35 bits.
#include <stdlib.h>
#include <string.h>

#include "oracle/topics/pairs/pairs.h"

typedef struct {
    int64_t low[2], high[2];
} extent;

static int64_t halves(const json_t *tuple, size_t index) {
    return 2 * json_integer_value(json_array_get(tuple, index));
}

// Half a unit in from each side is what remains when edges do not count.
static extent rect_extent(const json_t *rect, bool touching) {
    int64_t inset = !touching;
    return (extent){{halves(rect, 0) + inset, halves(rect, 1) + inset},
                    {halves(rect, 2) - inset, halves(rect, 3) - inset}};
}

static extent label_extent(const json_t *label, const char *place) {
    int64_t x = halves(label, 0), width = halves(label, 2);
    int64_t y = halves(label, 1), height = halves(label, 3);
    x -= strchr(place, 'W') ? width : 0;
    y -= strchr(place, 'S') ? height : 0;
    return (extent){{x, y}, {x + width, y + height}};
}

// If the boxes share any point, they share the one made of their greater lows. If not,
// on some axis a line just before that point has all of one box behind it.
static bool have_common_point(extent a, extent b) {
    for (size_t axis = 0; axis < 2; axis++) {
        int64_t witness = a.low[axis] > b.low[axis] ? a.low[axis] : b.low[axis];
        if (witness > a.high[axis] || witness > b.high[axis])
            return false;
    }
    return true;
}

static bool is_pair(const json_t *pair, size_t first, size_t second) {
    return pair && halves(pair, 0) == 2 * (int64_t)first &&
           halves(pair, 1) == 2 * (int64_t)second;
}

void pairs_certify(const json_t *rects, bool touching, const json_t *pairs) {
    size_t count = json_array_size(rects), listed = 0;
    extent *all = must_alloc(count, sizeof *all);
    for (size_t i = 0; i < count; i++)
        all[i] = rect_extent(json_array_get(rects, i), touching);
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count; j++)
            if (have_common_point(all[i], all[j]))
                certify(is_pair(json_array_get(pairs, listed++), i, j),
                        "two rectangles with a common point are the next pair listed");
    certify(listed == json_array_size(pairs), "every pair listed has a common point");
    free(all);
}

static bool is_blocked(extent wanted, const extent *placed, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (have_common_point(wanted, placed[i]))
            return true;
    return false;
}

void labels_certify(const json_t *labels, const json_t *places) {
    size_t count = json_array_size(labels), taken = 0;
    extent *placed = must_alloc(count, sizeof *placed);
    for (size_t i = 0; i < count; i++) {
        const char *given = json_string_value(json_array_get(places, i));
        for (size_t place = NE; place < NOWHERE; place++) {
            extent wanted = label_extent(json_array_get(labels, i), place_names[place]);
            bool chosen = given && strcmp(given, place_names[place]) == 0;
            certify(chosen != is_blocked(wanted, placed, taken),
                    "a label's place is free, and each one before it is blocked");
            if (chosen) {
                placed[taken++] = wanted;
                break;
            }
        }
    }
    free(placed);
}
