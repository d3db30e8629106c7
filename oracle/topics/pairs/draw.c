#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "oracle/picture/svg.h"
#include "oracle/topics/pairs/pairs.h"

enum { MOST_DRAWN = 300, MOST_NUMBERED = 30, MOST_MARKED = 2000 };

static area box_area(box from) {
    return (area){q_to_double(from.x.low), q_to_double(from.y.low),
                  q_to_double(from.x.high), q_to_double(from.y.high)};
}

static void view_boxes(svg *picture, const box *boxes, size_t count) {
    area all = count ? box_area(boxes[0]) : (area){0, 0, 1, 1};
    for (size_t i = 1; i < count; i++) {
        area one = box_area(boxes[i]);
        all = (area){fmin(all.x1, one.x1), fmin(all.y1, one.y1), fmax(all.x2, one.x2),
                     fmax(all.y2, one.y2)};
    }
    double margin = fmax(1, fmax(all.x2 - all.x1, all.y2 - all.y1) / 30);
    all = (area){all.x1 - margin, all.y1 - margin, all.x2 + margin, all.y2 + margin};
    svg_view(picture, (area){80, 15, 520, 305}, all);
    svg_grid(picture);
}

static void draw_shared(svg *picture, box a, box b) {
    area shared = box_area((box){interval_shared(a.x, b.x), interval_shared(a.y, b.y)});
    if (boxes_contact(a, b) == 0)
        svg_dot(picture, (point2d){shared.x1, shared.y1}, 5, "right");
    else
        svg_box(picture, shared, "right thick");
}

static point2d centre_of(box shape) {
    area at = box_area(shape);
    return (point2d){(at.x1 + at.x2) / 2, (at.y1 + at.y2) / 2};
}

static void draw_numbered(svg *picture, box shape, size_t index, size_t count) {
    svg_box(picture, box_area(shape), count <= MOST_NUMBERED ? "first" : "first thin");
    if (count <= MOST_NUMBERED)
        svg_label(picture, centre_of(shape), (point2d){0, 0}, "first bold", "%zu",
                  index);
}

static void finish(svg *picture, size_t count, const char *caption) {
    svg_unview(picture);
    if (count > MOST_DRAWN)
        svg_label(picture, (point2d){280, 342}, (point2d){0, 0}, "small",
                  "Only the first %d of %zu are drawn.", MOST_DRAWN, count);
    else
        svg_label(picture, (point2d){280, 342}, (point2d){0, 0}, "small", "%s",
                  caption);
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

static void draw_pairs(svg *picture, const box *boxes, size_t count,
                       const size_t *right) {
    size_t marked = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < count; j++)
            if (right[i * count + j] && marked++ < MOST_MARKED)
                draw_shared(picture, boxes[i], boxes[j]);
}

static void draw_disputes(svg *picture, const box *boxes, size_t count,
                          const size_t *right, const size_t *given) {
    size_t marked = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < count; j++)
            if (right[i * count + j] != given[i * count + j] && marked++ < MOST_MARKED)
                svg_line(picture, centre_of(boxes[i]), centre_of(boxes[j]),
                         "wrong dashed");
}

void pairs_draw(const json_t *question, const json_t *expected, const json_t *actual,
                text *out) {
    size_t all = 0;
    box *boxes = boxes_of(question, &all);
    size_t count = all < MOST_DRAWN ? all : MOST_DRAWN;
    size_t *right = tally_pairs(expected, count);
    size_t *given = tally_pairs(actual ? actual : expected, count);
    svg picture =
        svg_begin(out, 560, 360, "Rectangles, and the parts that pairs share");
    view_boxes(&picture, boxes, count);
    for (size_t i = 0; i < count; i++)
        draw_numbered(&picture, boxes[i], i, count);
    draw_pairs(&picture, boxes, count, right);
    draw_disputes(&picture, boxes, count, right, given);
    finish(&picture, all,
           actual ? "Green: shared by a pair. Red: a pair lost, repeated or invented."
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
    view_boxes(&picture, boxes, 2 * count);
    for (size_t i = 0; i < count; i++) {
        const json_t *label = json_array_get(labels, i);
        point2d town = {q_to_double(q_item(label, 0)), q_to_double(q_item(label, 1))};
        bool placed = place_in(expected, i) != NOWHERE;
        if (placed)
            draw_numbered(&picture, boxes[2 * i], i, count);
        else if (count <= MOST_NUMBERED)
            svg_label(&picture, town, (point2d){-12, 0}, "second bold", "%zu", i);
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
