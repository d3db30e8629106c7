#include <stdlib.h>
#include <tiebreak/tile.h>

#include "oracle/picture/svg.h"
#include "src/figures/exhibit.h"

enum { FIRST_PIXEL = -8, LAST_PIXEL = 7, CELL = 32 };

static int32_t by_library(int32_t pixel, int32_t size) {
    tb_tile_place place;
    if (tb_tile_locate(pixel, size, &place) != TB_OK)
        die("tile-division takes the size of a tile");
    return place.tile;
}

static int32_t by_slash(int32_t pixel, int32_t size) {
    return pixel / size;
}

static double left_of(int32_t pixel) {
    return 116 + CELL * (pixel - FIRST_PIXEL);
}

// One box for each run of pixels that get the same answer.
static void draw_row(svg *picture, double y, int32_t size,
                     int32_t (*tile_of)(int32_t, int32_t)) {
    int32_t first = FIRST_PIXEL;
    for (int32_t pixel = FIRST_PIXEL; pixel <= LAST_PIXEL; pixel++) {
        int32_t tile = tile_of(pixel, size);
        if (pixel < LAST_PIXEL && tile_of(pixel + 1, size) == tile)
            continue;
        area run = {left_of(first) + 1, y - 18, left_of(pixel + 1) - 1, y + 18};
        bool right = by_library(first, size) == tile && pixel - first + 1 == size;
        svg_box(picture, run, right ? "first" : "wrong");
        svg_label(picture, (point2d){(run.x1 + run.x2) / 2, y}, (point2d){0, 0},
                  "ink bold", "%d", tile);
        first = pixel + 1;
    }
}

static void division(const char *argument, text *out) {
    int32_t size = (int32_t)strtol(argument, NULL, 10);
    svg picture = svg_begin(out, 640, 150, "Rounding down beside C's division");
    svg_label(&picture, (point2d){104, 32}, (point2d){0, 0}, "ink end", "round down");
    svg_label(&picture, (point2d){104, 75}, (point2d){0, 0}, "ink end", "pixel");
    svg_label(&picture, (point2d){104, 118}, (point2d){0, 0}, "ink end", "pixel / %d",
              size);
    for (int32_t pixel = FIRST_PIXEL; pixel <= LAST_PIXEL; pixel++)
        svg_label(&picture, (point2d){left_of(pixel), 75}, (point2d){CELL / 2.0, 0},
                  "ink", "%d", pixel);
    draw_row(&picture, 32, size, by_library);
    draw_row(&picture, 118, size, by_slash);
    svg_end(&picture);
}

const exhibit tile_exhibits[] = {{"tile-division", division}, {0}};
