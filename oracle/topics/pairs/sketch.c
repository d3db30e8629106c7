// A few boxes on a terminal. Their edges are spaced evenly, in their true order, which
// keeps every contact and every gap whatever the coordinates.
#include <stdlib.h>

#include "oracle/picture/canvas.h"
#include "oracle/topics/pairs/pairs.h"

enum { MOST_BOXES = 6, ROWS = 13 };

typedef struct {
    exact values[2 * MOST_BOXES]; // distinct
    size_t count;
    int digits; // of the longest
} edges;

static void add_edge(edges *to, exact value) {
    for (size_t i = 0; i < to->count; i++)
        if (q_equal(to->values[i], value))
            return;
    to->values[to->count++] = value;
    int digits = (int)string_width(q_text(value));
    to->digits = digits > to->digits ? digits : to->digits;
}

static int rank_of(const edges *among, exact value) {
    int rank = 0;
    for (size_t i = 0; i < among->count; i++)
        rank += q_less(among->values[i], value);
    return rank;
}

// How many of the boxes before `index` have the same top left corner as it.
static int corner_sharers(const box *boxes, size_t index) {
    int sharers = 0;
    for (size_t i = 0; i < index; i++)
        sharers += boxes[i].x.low && q_equal(boxes[i].x.low, boxes[index].x.low) &&
                   q_equal(boxes[i].y.high, boxes[index].y.high);
    return sharers;
}

// Draws nothing if there are too many. A box without `x.low` is skipped.
static void boxes_sketch(const box *boxes, size_t count, const char *legend,
                         text *out) {
    edges x = {0}, y = {0};
    int across = 0;
    for (size_t i = 0; i < count && count <= MOST_BOXES; i++) {
        if (!boxes[i].x.low)
            continue;
        add_edge(&x, boxes[i].x.low);
        add_edge(&x, boxes[i].x.high);
        add_edge(&y, boxes[i].y.low);
        add_edge(&y, boxes[i].y.high);
        int needed = 2 * corner_sharers(boxes, i) + 3;
        across = needed > across ? needed : across;
    }
    across = x.digits + 4 > across ? x.digits + 4 : across;
    int left = y.digits + 2, down = 2 * y.count <= ROWS ? 2 : 1;
    int bottom = ((int)y.count - 1) * down, right = left + (int)x.count * across;
    if (x.count == 0 || right > CANVAS_COLUMNS)
        return;
    canvas picture = {0};
    for (size_t i = 0; i < y.count; i++)
        canvas_write(&picture, 0, bottom - rank_of(&y, y.values[i]) * down, INK_FAINT,
                     "%*s", y.digits, q_text(y.values[i]));
    for (size_t i = 0; i < x.count; i++)
        canvas_write(&picture, left + rank_of(&x, x.values[i]) * across, bottom + 1,
                     INK_FAINT, "%s", q_text(x.values[i]));
    // The indices go on last, each just right of its box's top left corner.
    for (size_t turn = 0; turn < 2 * count; turn++) {
        size_t i = turn % count;
        if (!boxes[i].x.low)
            continue;
        ink colour = i % 3 == 0 ? INK_FIRST : i % 3 == 1 ? INK_SECOND : INK_PLAIN;
        int column = left + rank_of(&x, boxes[i].x.low) * across;
        int top = bottom - rank_of(&y, boxes[i].y.high) * down;
        int sharers = corner_sharers(boxes, i);
        if (turn < count)
            canvas_box(&picture, column, top,
                       left + rank_of(&x, boxes[i].x.high) * across,
                       bottom - rank_of(&y, boxes[i].y.low) * down, colour);
        else
            canvas_write(&picture, column + (sharers ? 2 * sharers : 1), top, colour,
                         "%s%zu", sharers ? "," : "", i);
    }
    if (legend)
        canvas_write(&picture, 0, bottom + 2, INK_FAINT, "%s", legend);
    canvas_print(&picture, out);
}

void pairs_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                  text *out) {
    (void)expected;
    (void)actual;
    size_t count = 0;
    box *boxes = boxes_of(question, &count);
    boxes_sketch(boxes, count, NULL, out);
    free(boxes);
}

void labels_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                   text *out) {
    (void)expected;
    (void)actual;
    const json_t *labels = json_object_get(question, "labels");
    size_t count = json_array_size(labels);
    if (count > MOST_BOXES)
        return;
    size_t *places = labels_places(labels);
    box boxes[MOST_BOXES] = {0};
    for (size_t i = 0; i < count; i++)
        if (places[i] != NOWHERE)
            boxes[i] = label_box(json_array_get(labels, i), places[i]);
    boxes_sketch(boxes, count, "(the labels in their expected places)", out);
    free(places);
}
