// Points and slanted lines, for the terminal and for SVG. Doubles only place them.
#ifndef ORACLE_ROUTE_PLOT_H
#define ORACLE_ROUTE_PLOT_H

#include "oracle/picture/canvas.h"
#include "oracle/picture/svg.h"
#include "oracle/route/vector.h"

spot spot_of(vector point);
// False unless `pair` is two numbers near enough to the int32_t square to be drawn.
bool spot_read(const json_t *pair, spot *at);
area area_at(spot at);
void area_include(area *bounds, spot at);

// Starts a picture with a grid around `bounds`. The caption may be NULL.
svg plot_svg(text *out, area bounds, const char *title, const char *caption);
// A label's nudge of about so many pixels, in the direction from one spot to another.
spot nudge_along(spot from, spot to, double pixels);

typedef struct {
    canvas cells;
    area bounds;
    double rows_per_unit;
} plot;

void plot_start(plot *picture, area bounds);
void plot_line(plot *picture, spot from, spot to, ink ink, const char *glyph);
// Goes over lines. A mark that would hide another stands to its right.
void plot_mark(plot *picture, spot at, ink ink, const char *glyph);
void plot_print(plot *picture, const char *legend, text *out);

#endif
