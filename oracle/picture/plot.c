#include "oracle/picture/plot.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

// A character is about twice as tall as it is wide.
enum { PLOT_ROWS = 10, PLOT_COLUMNS = 44, COLUMNS_PER_ROW = 2, MOST_ROWS_PER_UNIT = 3 };
enum { SVG_WIDTH = 560, GRID_WIDTH = 460, GRID_MOST_HEIGHT = 400 };
enum { GRID_LEFT = 64, GRID_TOP = 18 };

point2d point2d_of(vector point) {
    return (point2d){q_to_double(point.x), q_to_double(point.y)};
}

bool point2d_read(const json_t *pair, point2d *at) {
    vector point = v_read(pair);
    exact far = q_int(INT64_C(1) << 34);
    if (!point.x || !point.y || q_less(far, q_max(q_abs(point.x), q_abs(point.y))))
        return false;
    *at = point2d_of(point);
    return true;
}

static double larger(double a, double b) {
    return a > b ? a : b;
}

area area_at(point2d at) {
    return (area){at.x, at.y, at.x, at.y};
}

void area_include(area *bounds, point2d at) {
    *bounds = (area){-larger(-bounds->x1, -at.x), -larger(-bounds->y1, -at.y),
                     larger(bounds->x2, at.x), larger(bounds->y2, at.y)};
}

svg plot_svg(text *out, area bounds, const char *title, const char *caption) {
    double margin =
        larger(1, larger(bounds.x2 - bounds.x1, bounds.y2 - bounds.y1) / 12);
    area world = {bounds.x1 - margin, bounds.y1 - margin, bounds.x2 + margin,
                  bounds.y2 + margin};
    double tall = GRID_WIDTH * (world.y2 - world.y1) / (world.x2 - world.x1);
    int bottom = GRID_TOP + (tall < GRID_MOST_HEIGHT ? (int)tall : GRID_MOST_HEIGHT);
    int height = bottom + (caption ? 56 : 32);
    svg picture = svg_begin(out, SVG_WIDTH, height, title);
    if (caption)
        svg_label(&picture, (point2d){SVG_WIDTH / 2.0, height - 16}, (point2d){0, 0},
                  "ink", "%s", caption);
    svg_view(&picture, (area){GRID_LEFT, GRID_TOP, GRID_LEFT + GRID_WIDTH, bottom},
             world);
    svg_grid(&picture);
    return picture;
}

point2d nudge_along(point2d from, point2d to, double pixels) {
    point2d run = {to.x - from.x, to.y - from.y};
    double size = larger(larger(run.x, -run.x), larger(run.y, -run.y));
    return size > 0 ? (point2d){pixels * run.x / size, -pixels * run.y / size}
                    : (point2d){pixels, 0};
}

void plot_start(plot *picture, area bounds) {
    double wide = (bounds.x2 - bounds.x1) * COLUMNS_PER_ROW / PLOT_COLUMNS;
    double tall = (bounds.y2 - bounds.y1) / PLOT_ROWS;
    double rows = 1 / larger(larger(wide, tall), 1.0 / MOST_ROWS_PER_UNIT);
    // At a whole number of rows, whole coordinates fall exactly on cells.
    *picture = (plot){.bounds = bounds, .rows_per_unit = rows >= 1 ? (int)rows : rows};
}

static int nearest_cell(double cells) {
    return (int)((2 * cells + 1) / 2);
}

static int label_width(const plot *picture) {
    int top = snprintf(NULL, 0, "%.10g", picture->bounds.y2);
    int bottom = snprintf(NULL, 0, "%.10g", picture->bounds.y1);
    return top > bottom ? top : bottom;
}

static int column_of(const plot *picture, double x) {
    double columns =
        (x - picture->bounds.x1) * picture->rows_per_unit * COLUMNS_PER_ROW;
    return label_width(picture) + 2 + nearest_cell(columns);
}

static int row_of(const plot *picture, double y) {
    return nearest_cell((picture->bounds.y2 - y) * picture->rows_per_unit);
}

void plot_line(plot *picture, point2d from, point2d to, ink ink, const char *glyph) {
    int column = column_of(picture, from.x);
    int row = row_of(picture, from.y);
    int across = column_of(picture, to.x) - column;
    int down = row_of(picture, to.y) - row;
    int steps = abs(down) > abs(across) / 2 ? abs(down) : abs(across) / 2;
    for (int i = 1; i < steps; i++)
        canvas_write(&picture->cells, nearest_cell(column + (double)across * i / steps),
                     nearest_cell(row + (double)down * i / steps), ink, "%s", glyph);
}

static bool holds_a_mark(const plot *picture, int column, int row) {
    unsigned char first = (unsigned char)picture->cells.cells[row][column].glyph[0];
    return isalnum(first) || first == '*';
}

void plot_mark(plot *picture, point2d at, ink ink, const char *glyph) {
    int column = column_of(picture, at.x);
    int row = row_of(picture, at.y);
    while (column < CANVAS_COLUMNS && holds_a_mark(picture, column, row))
        column++;
    canvas_write(&picture->cells, column, row, ink, "%s", glyph);
}

static void label_corners(plot *picture) {
    area bounds = picture->bounds;
    int width = label_width(picture);
    int bottom = row_of(picture, bounds.y1);
    int left = column_of(picture, bounds.x1);
    int right = column_of(picture, bounds.x2);
    canvas_write(&picture->cells, 0, 0, INK_FAINT, "%*.10g", width, bounds.y2);
    canvas_write(&picture->cells, 0, bottom, INK_FAINT, "%*.10g", width, bounds.y1);
    canvas_write(&picture->cells, left, bottom + 1, INK_FAINT, "%.10g", bounds.x1);
    if (right > left + snprintf(NULL, 0, "%.10g", bounds.x1))
        canvas_write(&picture->cells, right, bottom + 1, INK_FAINT, "%.10g", bounds.x2);
}

void plot_print(plot *picture, const char *legend, text *out) {
    label_corners(picture);
    canvas_write(&picture->cells, 0, row_of(picture, picture->bounds.y1) + 2, INK_FAINT,
                 "%s", legend);
    canvas_print(&picture->cells, out);
}
