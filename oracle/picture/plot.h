// Points and slanted lines, for the terminal and for SVG. Doubles only place them.
#ifndef ORACLE_PICTURE_PLOT_H
#define ORACLE_PICTURE_PLOT_H

#include "oracle/geometry/vector.h"
#include "oracle/picture/canvas.h"
#include "oracle/picture/svg.h"

point2d point2d_of(vector point);
// False unless `pair` is two numbers near enough to the int32_t square to be drawn.
bool point2d_read(const json_t *pair, point2d *at);
area area_at(point2d at);
void area_include(area *bounds, point2d at);

// Starts a picture with a grid around `bounds`. The caption may be NULL.
svg plot_svg(text *out, area bounds, const char *title, const char *caption);
// A label's nudge of about so many pixels, in the direction from one point to another.
point2d nudge_along(point2d from, point2d to, double pixels);

typedef struct {
    canvas cells;
    area bounds;
    double rows_per_unit;
} plot;

void plot_start(plot *picture, area bounds);
void plot_line(plot *picture, point2d from, point2d to, ink ink, const char *glyph);
// Goes over lines. A mark that would hide another stands to its right.
void plot_mark(plot *picture, point2d at, ink ink, const char *glyph);
void plot_print(plot *picture, const char *legend, text *out);

#endif
