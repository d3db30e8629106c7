// The pixel's tile between its two neighbours.
#include <inttypes.h>

#include "oracle/picture/canvas.h"
#include "oracle/picture/svg.h"
#include "oracle/topics/tile/tile.h"

enum { TILE_COLUMNS = 20, MOST_PIXELS_SKETCHED = 4, MOST_PIXELS_DRAWN = 16 };

static void sketch_tile(canvas *picture, int left, int64_t tile, int64_t size) {
    canvas_box(picture, left, 1, left + TILE_COLUMNS, 3, INK_PLAIN);
    canvas_write(picture, left + 2, 0, INK_PLAIN, "tile %" PRId64, tile);
    if (size > MOST_PIXELS_SKETCHED) {
        canvas_write(picture, left + 2, 2, INK_FAINT, "from %" PRId64, tile * size);
        return;
    }
    for (int i = 0; i < size; i++)
        canvas_write(picture, left + 2 + 4 * i, 2, INK_PLAIN, "%3" PRId64,
                     tile * size + i);
}

void tile_sketch(const json_t *question, const json_t *expected, const json_t *actual,
                 text *out) {
    (void)actual;
    int64_t pixel = tile_field(question, "pixel"), size = tile_field(question, "size");
    if (size <= MOST_PIXELS_SKETCHED && (pixel < -90 || pixel > 90))
        return;
    canvas picture = {0};
    for (int i = 0; i < 3; i++)
        sketch_tile(&picture, i * TILE_COLUMNS, tile_field(expected, "tile") + i - 1,
                    size);
    int64_t offset = tile_field(expected, "offset");
    int64_t column = size > MOST_PIXELS_SKETCHED
                         ? 1 + offset * (TILE_COLUMNS - 1) / size
                         : 4 + 4 * offset;
    canvas_write(&picture, TILE_COLUMNS + (int)column, 4, INK_RIGHT, "↑ pixel %" PRId64,
                 pixel);
    canvas_print(&picture, out);
}

static void draw_tile(svg *picture, double left, int64_t tile, int64_t size,
                      const char *style) {
    if (size <= MOST_PIXELS_DRAWN)
        for (int64_t i = 1; i < size; i++) {
            double x = left + 200.0 * (double)i / (double)size;
            svg_line(picture, (point2d){x, 60}, (point2d){x, 100}, "faint thin");
        }
    svg_box(picture, (area){left, 60, left + 200, 100}, style);
    svg_label(picture, (point2d){left, 114}, (point2d){1, 0}, "ink small start",
              "%" PRId64, tile * size);
    svg_label(picture, (point2d){left + 100, 138}, (point2d){0, 0}, "ink bold",
              "tile %" PRId64, tile);
}

void tile_draw(const json_t *question, const json_t *expected, const json_t *actual,
               text *out) {
    int64_t size = tile_field(question, "size"),
            offset = tile_field(expected, "offset");
    svg picture = svg_begin(out, 640, 160, "A pixel in its tile");
    for (int i = 0; i < 3; i++) {
        int64_t tile = tile_field(expected, "tile") + i - 1;
        bool chosen = json_is_integer(json_object_get(actual, "tile")) &&
                      tile_field(actual, "tile") == tile;
        draw_tile(&picture, 20 + 200 * i, tile, size,
                  i == 1   ? "first"
                  : chosen ? "wrong"
                           : "ink hollow");
    }
    double width = 200 / (double)size, x = 220 + width * (double)offset;
    svg_box(&picture, (area){x, 60, x + width, 100}, "second solid");
    svg_arrow(&picture, (point2d){x + width / 2, 34}, (point2d){x + width / 2, 57},
              "second");
    svg_label(&picture, (point2d){x + width / 2, 22}, (point2d){0, 0}, "second",
              "pixel %" PRId64 ", at offset %" PRId64, tile_field(question, "pixel"),
              offset);
    svg_end(&picture);
}
