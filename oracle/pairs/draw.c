#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/pairs/pairs.h"

enum { MOST_DRAWN = 300, MOST_NUMBERED = 30, MOST_MARKED = 2000 };

static const area FRAME = {80, 15, 520, 305};

area box_area(box from) {
    return (area){q_to_double(from.x.low), q_to_double(from.y.low),
                  q_to_double(from.x.high), q_to_double(from.y.high)};
}

area boxes_view(svg *picture, area pixels, const box *boxes, size_t count) {
    area all = count ? box_area(boxes[0]) : (area){0, 0, 1, 1};
    for (size_t i = 1; i < count; i++) {
        area one = box_area(boxes[i]);
        all = (area){fmin(all.x1, one.x1), fmin(all.y1, one.y1), fmax(all.x2, one.x2),
                     fmax(all.y2, one.y2)};
    }
    double margin = fmax(1, fmax(all.x2 - all.x1, all.y2 - all.y1) / 30);
    all = (area){all.x1 - margin, all.y1 - margin, all.x2 + margin, all.y2 + margin};
    svg_view(picture, pixels, all);
    return all;
}

void boxes_draw_shared(svg *picture, box a, box b, const char *colour) {
    if (!boxes_touch(a, b))
        return;
    area shared = box_area((box){interval_shared(a.x, b.x), interval_shared(a.y, b.y)});
    char *style = must_format("%s solid", colour);
    if (boxes_contact(a, b) == 0)
        svg_dot(picture, (spot){shared.x1, shared.y1}, 3, colour);
    else
        svg_box(picture, shared, style);
    free(style);
}

static void draw_numbered(svg *picture, box shape, size_t index, size_t count) {
    area at = box_area(shape);
    svg_box(picture, at, count <= MOST_NUMBERED ? "first" : "first thin");
    if (count <= MOST_NUMBERED)
        svg_label(picture, (spot){(at.x1 + at.x2) / 2, (at.y1 + at.y2) / 2},
                  (spot){0, 0}, "first bold", "%zu", index);
}

static void finish(svg *picture, size_t count, const char *caption) {
    svg_unview(picture);
    if (count > MOST_DRAWN)
        svg_label(picture, (spot){280, 342}, (spot){0, 0}, "small",
                  "Only the first %d of %zu are drawn.", MOST_DRAWN, count);
    else
        svg_label(picture, (spot){280, 342}, (spot){0, 0}, "small", "%s", caption);
    svg_end(picture);
}

// How often an answer, which may hold anything, lists each pair below `count`.
static size_t *tally_pairs(const json_t *answer, size_t count) {
    size_t *tally = must_alloc(count * count, sizeof *tally);
    const json_t *pairs = json_object_get(answer, "pairs");
    for (size_t k = 0; k < json_array_size(pairs); k++) {
        size_t i =
            (size_t)json_integer_value(json_array_get(json_array_get(pairs, k), 0));
        size_t j =
            (size_t)json_integer_value(json_array_get(json_array_get(pairs, k), 1));
        if (i < count && j < count)
            tally[i * count + j]++;
    }
    return tally;
}

static spot centre_of(box shape) {
    area at = box_area(shape);
    return (spot){(at.x1 + at.x2) / 2, (at.y1 + at.y2) / 2};
}

void pairs_draw(const json_t *question, const json_t *expected, const json_t *actual,
                text *out) {
    size_t all = 0;
    box *boxes = boxes_of(question, &all);
    size_t count = all < MOST_DRAWN ? all : MOST_DRAWN, marked = 0;
    size_t *right = tally_pairs(expected, count);
    size_t *given = tally_pairs(actual ? actual : expected, count);
    svg picture =
        svg_begin(out, 560, 360, "Rectangles, and the parts that pairs share");
    boxes_view(&picture, FRAME, boxes, count);
    svg_grid(&picture);
    for (size_t k = 0; k < count * count && marked < MOST_MARKED; k++)
        if (right[k]) {
            boxes_draw_shared(&picture, boxes[k / count], boxes[k % count], "land");
            marked++;
        }
    for (size_t i = 0; i < count; i++)
        draw_numbered(&picture, boxes[i], i, count);
    marked = 0;
    for (size_t k = 0; k < count * count && marked < MOST_MARKED; k++)
        if (right[k] != given[k]) {
            svg_line(&picture, centre_of(boxes[k / count]), centre_of(boxes[k % count]),
                     "wrong dashed");
            marked++;
        }
    finish(&picture, all,
           actual ? "Green: shared by a pair. Red: a pair that was lost, repeated or "
                    "invented."
                  : "Green: the part that a pair shares.");
    free(boxes);
    free(right);
    free(given);
}

// A place in an answer, which may hold anything.
static size_t place_in(const json_t *answer, size_t index) {
    const char *name =
        json_string_value(json_array_get(json_object_get(answer, "places"), index));
    size_t place = NE;
    while (place < NOWHERE && !(name && strcmp(name, place_names[place]) == 0))
        place++;
    return place;
}

void labels_draw(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out) {
    const json_t *labels = json_object_get(question, "labels");
    size_t all = json_array_size(labels), count = all < MOST_DRAWN ? all : MOST_DRAWN;
    // Each label's right place and then its given one; the town alone where it has
    // none.
    box *boxes = must_alloc(2 * count, sizeof *boxes);
    for (size_t i = 0; i < 2 * count; i++) {
        const json_t *label = json_array_get(labels, i / 2);
        size_t place = place_in(i % 2 && actual ? actual : expected, i / 2);
        exact x = q_item(label, 0), y = q_item(label, 1);
        boxes[i] = place == NOWHERE ? (box){{x, x}, {y, y}} : label_box(label, place);
    }
    svg picture =
        svg_begin(out, 560, 360, "Towns, and the places that their labels take");
    boxes_view(&picture, FRAME, boxes, 2 * count);
    svg_grid(&picture);
    for (size_t i = 0; i < count; i++) {
        const json_t *label = json_array_get(labels, i);
        spot town = {q_to_double(q_item(label, 0)), q_to_double(q_item(label, 1))};
        bool placed = place_in(expected, i) != NOWHERE;
        if (placed)
            draw_numbered(&picture, boxes[2 * i], i, count);
        else if (count <= MOST_NUMBERED)
            svg_label(&picture, town, (spot){-12, 0}, "second bold", "%zu", i);
        if (actual && place_in(actual, i) != place_in(expected, i))
            svg_box(&picture, box_area(boxes[2 * i + 1]), "wrong dashed hollow");
        svg_dot(&picture, town, 4, placed ? "first" : "second hollow");
    }
    finish(&picture, all,
           actual
               ? "Blue: the right places. Red: wrong ones. A hollow town has no label."
               : "A hollow town has no room for its label.");
    free(boxes);
}
