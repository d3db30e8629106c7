#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "oracle/picture/plot.h"
#include "oracle/topics/ray/ray.h"

enum { SKETCH_COLUMNS = 14, SKETCH_ROWS = 10, CELL_WIDTH = 4 };
// Past these a picture leaves out the tiles' numbers, and then the tiles.
enum { MOST_NUMBERED = 20, MOST_DRAWN = 250 };

static const json_t *tiles_of(const json_t *answer) {
    return json_object_get(answer, "tiles");
}

// Counting from 1; 0 if it is not there.
static size_t place_in(const json_t *answer, ivec tile) {
    json_t *wanted = ivec_json(tile);
    size_t place = 0;
    for (size_t i = 0; i < json_array_size(tiles_of(answer)) && !place; i++)
        place = json_equal(json_array_get(tiles_of(answer), i), wanted) ? i + 1 : 0;
    json_decref(wanted);
    return place;
}

// The least and the greatest column and row.
static area bounds_of(const json_t *answer) {
    area bounds = area_at(point2d_of(v_item(tiles_of(answer), 0)));
    for (size_t i = 1; i < json_array_size(tiles_of(answer)); i++) {
        ivec tile = ivec_read(json_array_get(tiles_of(answer), i));
        area_include(&bounds, (point2d){(double)tile.x, (double)tile.y});
    }
    return bounds;
}

static void sketch_tile(canvas *picture, int column, int row, size_t place,
                        bool given) {
    if (place)
        canvas_write(picture, column, row, given ? INK_RIGHT : INK_WRONG,
                     given ? " %zu" : "(%zu)", place);
    else
        canvas_write(picture, column, row, given ? INK_WRONG : INK_FAINT,
                     given ? " x" : " ·");
}

void ray_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                text *out) {
    (void)question;
    area bounds = bounds_of(expected);
    if (bounds.x2 - bounds.x1 + 3 > SKETCH_COLUMNS ||
        bounds.y2 - bounds.y1 + 3 > SKETCH_ROWS)
        return;
    int columns = (int)(bounds.x2 - bounds.x1) + 3,
        rows = (int)(bounds.y2 - bounds.y1) + 3;
    ivec corner = {(int64_t)bounds.x1 - 1, (int64_t)bounds.y2 + 1};
    bool brief = fmax(fmax(-bounds.x1, bounds.x2), fmax(-bounds.y1, bounds.y2)) < 98;
    int left = brief ? 5 : 13;
    canvas picture = {0};
    for (int row = 0; row < rows; row++) {
        canvas_write(&picture, 0, row, INK_FAINT, "%*" PRId64, left - 2,
                     corner.y - row);
        for (int column = 0; column < columns; column++) {
            ivec tile = {corner.x + column, corner.y - row};
            size_t place = place_in(expected, tile);
            sketch_tile(&picture, left + CELL_WIDTH * column, row, place,
                        actual ? place_in(actual, tile) : place);
        }
    }
    for (int column = 0; column < (brief ? columns : 1); column++)
        canvas_write(&picture, left + CELL_WIDTH * column, rows, INK_FAINT, "%2" PRId64,
                     corner.x + column);
    canvas_write(&picture, 0, rows + 1, INK_FAINT, "tiles in the order met%s",
                 actual ? "   (1) missing from yours   x only in yours" : "");
    canvas_print(&picture, out);
}

static area square_of(point2d tile, double size) {
    return (area){tile.x * size, tile.y * size, (tile.x + 1) * size,
                  (tile.y + 1) * size};
}

static void paint_lines(svg *picture, area world, double size) {
    int columns = (int)lround((world.x2 - world.x1) / size);
    int rows = (int)lround((world.y2 - world.y1) / size);
    bool roomy =
        picture->scale_x * size > 9 * log10(fabs(world.x1) + fabs(world.x2) + 10);
    for (int i = 0; i <= columns; i++) {
        point2d foot = {world.x1 + i * size, world.y1};
        svg_line(picture, foot, (point2d){foot.x, world.y2}, "faint thin");
        if (roomy || i == 0)
            svg_label(picture, foot, (point2d){0, 13}, "faint small", "%.0f", foot.x);
    }
    for (int i = 0; i <= rows; i++) {
        point2d side = {world.x1, world.y1 + i * size};
        svg_line(picture, side, (point2d){world.x2, side.y}, "faint thin");
        if (roomy || i == 0)
            svg_label(picture, side, (point2d){-7, 0}, "faint small end", "%.0f",
                      side.y);
    }
}

// In the corner that is farthest from the ray.
static void paint_number(svg *picture, const json_t *question, area square,
                         size_t number) {
    point2d from = point2d_of(v_read(json_object_get(question, "from")));
    point2d to = point2d_of(v_read(json_object_get(question, "to")));
    point2d run = {to.x - from.x, to.y - from.y};
    double side = run.x * ((square.y1 + square.y2) / 2 - from.y) -
                  run.y * ((square.x1 + square.x2) / 2 - from.x);
    double away = side < 0 ? -1 : 1;
    bool left = away * run.y >= 0, top = away * run.x >= 0;
    svg_label(picture,
              (point2d){left ? square.x1 : square.x2, top ? square.y2 : square.y1},
              (point2d){left ? 10 : -10, top ? 10 : -10}, "first small", "%zu", number);
}

static void paint_tiles(svg *picture, const json_t *question, const json_t *expected,
                        const json_t *actual) {
    double size = q_to_double(q_field(question, "size"));
    size_t count = json_array_size(tiles_of(expected));
    for (size_t i = 0; i < count; i++) {
        ivec tile = ivec_read(json_array_get(tiles_of(expected), i));
        area square = square_of(point2d_of(ivec_exact(tile)), size);
        svg_box(picture, square,
                !actual || place_in(actual, tile) ? "first thin" : "wrong thin");
        if (count <= MOST_NUMBERED)
            paint_number(picture, question, square, i + 1);
    }
    for (size_t i = 0; i < json_array_size(tiles_of(actual)) && i < MOST_DRAWN; i++) {
        const json_t *tile = json_array_get(tiles_of(actual), i);
        point2d at;
        if (point2d_read(tile, &at) && !place_in(expected, ivec_read(tile)))
            svg_box(picture, square_of(at, size), "wrong dashed hollow");
    }
}

void ray_paint(svg *picture, area pixels, const json_t *question,
               const json_t *expected, const json_t *actual) {
    double size = q_to_double(q_field(question, "size"));
    area bounds = bounds_of(expected);
    area world = {bounds.x1 * size, bounds.y1 * size, (bounds.x2 + 1) * size,
                  (bounds.y2 + 1) * size};
    svg_view(picture, pixels, world);
    if (json_array_size(tiles_of(expected)) <= MOST_DRAWN) {
        paint_lines(picture, world, size);
        paint_tiles(picture, question, expected, actual);
    }
    point2d from = point2d_of(v_read(json_object_get(question, "from")));
    svg_arrow(picture, from, point2d_of(v_read(json_object_get(question, "to"))),
              "ink");
    svg_dot(picture, from, 3, "ink");
}

void ray_draw(const json_t *question, const json_t *expected, const json_t *actual,
              text *out) {
    svg picture = svg_begin(out, 560, 340, "A ray and the tiles that it meets");
    ray_paint(&picture, (area){90, 20, 500, 290}, question, expected, actual);
    svg_unview(&picture);
    if (actual)
        svg_label(&picture, (point2d){280, 326}, (point2d){0, 0}, "wrong small",
                  "red: missing from yours; dashed: only in yours");
    svg_end(&picture);
}
