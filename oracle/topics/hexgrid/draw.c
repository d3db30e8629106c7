#include <inttypes.h>
#include <math.h>

#include "oracle/picture/plot.h"
#include "oracle/topics/hexgrid/hexgrid.h"

enum { SKETCH_STEPS = 8, MOST_LABELLED = 7, MOST_DRAWN = 60 };

// Either op's answer as a list of cells, for json_decref(). What is no cell is left
// out.
static json_t *cells_of(const json_t *answer) {
    json_t *all = json_array(), *cells = json_array();
    json_array_append(all, json_object_get(answer, "cell"));
    json_array_extend(all, json_object_get(answer, "cells"));
    for (size_t i = 0; i < json_array_size(all); i++) {
        point2d at;
        if (point2d_read(json_array_get(all, i), &at))
            json_array_append_new(cells,
                                  ivec_json((ivec){(int64_t)at.x, (int64_t)at.y}));
    }
    json_decref(all);
    return cells;
}

static bool lists(const json_t *cells, ivec cell) {
    bool found = false;
    for (size_t i = 0; i < json_array_size(cells) && !found; i++)
        found = ivec_equal(ivec_read(json_array_get(cells, i)), cell);
    return found;
}

typedef struct {
    json_t *right, *given;
    int64_t west, east, bottom, top; // the extremes of 2q + r and of r, with a margin
} scene;

static scene scene_of(const json_t *expected, const json_t *actual) {
    json_t *right = cells_of(expected);
    ivec a = ivec_read(json_array_get(right, 0));
    ivec b = ivec_read(json_array_get(right, json_array_size(right) - 1));
    int64_t ax = 2 * a.x + a.y, bx = 2 * b.x + b.y;
    return (scene){right,
                   cells_of(actual ? actual : expected),
                   (ax < bx ? ax : bx) - 2,
                   (ax < bx ? bx : ax) + 2,
                   (a.y < b.y ? a.y : b.y) - 1,
                   (a.y < b.y ? b.y : a.y) + 1};
}

// Counts through the cells within the scene's extremes, from the top left.
static bool scene_cell(scene on, int64_t index, ivec *cell) {
    int64_t per_row = (on.east - on.west) / 2 + 1, r = on.top - index / per_row;
    int64_t x = on.west + ((on.west - r) % 2 != 0) + 2 * (index % per_row);
    *cell = (ivec){(x - r) / 2, r};
    return r >= on.bottom;
}

static void scene_free(scene on) {
    json_decref(on.right);
    json_decref(on.given);
}

void hexgrid_sketch(const json_t *question, const json_t *expected,
                    const json_t *actual, text *out) {
    (void)question;
    scene on = scene_of(expected, actual);
    if (json_array_size(on.right) <= SKETCH_STEPS + 1) {
        canvas picture = {0};
        ivec cell, first = ivec_read(json_array_get(on.right, 0));
        for (int64_t i = 0; scene_cell(on, i, &cell); i++) {
            bool right = lists(on.right, cell), given = lists(on.given, cell);
            const char *mark = ivec_equal(cell, first) ? "A" : "o";
            canvas_write(&picture, (int)(2 * (2 * cell.x + cell.y - on.west)),
                         (int)(on.top - cell.y),
                         right != given ? INK_WRONG
                         : right        ? INK_RIGHT
                                        : INK_FAINT,
                         right && !given ? "(%s)" : " %s",
                         right   ? mark
                         : given ? "x"
                                 : "·");
        }
        int row = (int)(on.top - on.bottom) + 1;
        canvas_write(&picture, 0, row, INK_FAINT,
                     "A is [%" PRId64 ",%" PRId64 "]; q grows to →, and r to ↗",
                     first.x, first.y);
        if (actual)
            canvas_write(&picture, 0, row + 1, INK_FAINT,
                         "( ) missing from yours   x only in yours");
        canvas_print(&picture, out);
    }
    scene_free(on);
}

point2d hexgrid_place(vector point) {
    return (point2d){q_to_double(point.x) * sqrt(3) / 2, q_to_double(point.y)};
}

void hexgrid_paint_cell(svg *picture, ivec cell, const char *style) {
    static const ivec halves[] = {{0, 2}, {2, 1}, {2, -1}, {0, -2}, {-2, -1}, {-2, 1}};
    point2d corners[COUNT_OF(halves)];
    for (size_t i = 0; i < COUNT_OF(halves); i++)
        corners[i] = hexgrid_place(
            v_add(hexgrid_centre(cell), v_scale(q_ratio(1, 2), ivec_exact(halves[i]))));
    svg_polygon(picture, corners, COUNT_OF(halves), style);
}

static void paint_cells(svg *picture, scene on) {
    ivec cell;
    for (int64_t i = 0; scene_cell(on, i, &cell); i++) {
        bool right = lists(on.right, cell), given = lists(on.given, cell);
        bool roomy = json_array_size(on.right) <= MOST_LABELLED;
        if (right || given || roomy)
            hexgrid_paint_cell(picture, cell,
                               right && given ? "first"
                               : right        ? "wrong"
                               : given        ? "wrong dashed hollow"
                                              : "faint thin hollow");
        if (roomy && (cell.x > -100 && cell.x < 100 && cell.y > -100 && cell.y < 100))
            svg_label(picture, hexgrid_place(hexgrid_centre(cell)), (point2d){0, 14},
                      right ? "ink small" : "faint small", "%" PRId64 ",%" PRId64,
                      cell.x, cell.y);
    }
}

void hexgrid_draw(const json_t *question, const json_t *expected, const json_t *actual,
                  text *out) {
    scene on = scene_of(expected, actual);
    bool is_line = json_object_get(question, "from"),
         few = json_array_size(on.right) <= MOST_DRAWN;
    area world = area_at(
        hexgrid_place((vector){q_int(on.west - 1), q_ratio(3 * on.bottom - 2, 2)}));
    area_include(&world, hexgrid_place(
                             (vector){q_int(on.east + 2), q_ratio(3 * on.top + 2, 2)}));
    svg picture = svg_begin(
        out, 560, 320, is_line ? "A line of hex cells" : "A point and its hex cell");
    svg_view(&picture, (area){12, 12, 548, 300}, world);
    if (few)
        paint_cells(&picture, on);
    int64_t steps = is_line ? hexgrid_steps(question) : 0;
    if (is_line)
        svg_line(&picture, hexgrid_place(hexgrid_sample(question, 0)),
                 hexgrid_place(hexgrid_sample(question, steps)), "ink thin");
    for (int64_t i = 0; few && i <= steps; i++)
        svg_dot(&picture,
                hexgrid_place(is_line ? hexgrid_sample(question, i)
                                      : hexgrid_point(question)),
                3, "second");
    svg_unview(&picture);
    if (actual)
        svg_label(&picture, (point2d){280, 310}, (point2d){0, 0}, "wrong small",
                  "red: missing from yours; dashed: only in yours");
    svg_end(&picture);
    scene_free(on);
}
