#include <inttypes.h>

#include "oracle/topics/hexgrid/hexgrid.h"
#include "src/figures/exhibit.h"

static void coordinates(const char *argument, text *out) {
    (void)argument;
    svg picture = svg_begin(out, 460, 380, "Cube coordinates");
    svg_view(&picture, (area){12, 12, 448, 368}, (area){-4.4, -4, 4.4, 4});
    for (int64_t i = 0; i < 25; i++) {
        ivec cell = {i % 5 - 2, i / 5 - 2};
        int64_t s = -cell.x - cell.y;
        if (s < -2 || s > 2)
            continue;
        bool outer = cell.x * cell.x + cell.y * cell.y + s * s > 2;
        hexgrid_paint_cell(&picture, cell, outer ? "faint thin hollow" : "first thin");
        svg_label(&picture, hexgrid_place(hexgrid_centre(cell)), (point2d){0, 0}, "ink",
                  "%" PRId64 ", %" PRId64 ", %" PRId64, cell.x, cell.y, s);
    }
    svg_end(&picture);
}

// The points whose q and r both round to 0, over the cell that they should fill.
static void rhombus(const char *argument, text *out) {
    (void)argument;
    static const ivec doubled[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    svg picture = svg_begin(out, 420, 300, "Rounding q and r alone");
    svg_view(&picture, (area){12, 12, 408, 288}, (area){-2.7, -2.5, 2.7, 2.5});
    for (size_t side = 0; side < 6; side++)
        hexgrid_paint_cell(&picture, hexgrid_turned((ivec){1, 0}, side),
                           "faint thin hollow");
    hexgrid_paint_cell(&picture, (ivec){0, 0}, "first");
    point2d corners[COUNT_OF(doubled)];
    for (size_t i = 0; i < COUNT_OF(doubled); i++)
        corners[i] = hexgrid_place(v_scale(q_ratio(1, 2), hexgrid_centre(doubled[i])));
    svg_polygon(&picture, corners, COUNT_OF(corners), "wrong dashed hollow");
    svg_end(&picture);
}

const exhibit hexgrid_exhibits[] = {
    {"axial-cube", coordinates}, {"axial-rhombus", rhombus}, {0}};
