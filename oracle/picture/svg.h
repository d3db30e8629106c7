// Pictures as SVG, on their own paper so that they show on a light or a dark page.
//
// A style is one or more of these words:
//   colours  first (blue), second (orange), right (green), wrong (red), ink, faint,
//            water, land
//   shapes   dashed, thick, thin, hollow, solid (areas are otherwise translucent)
//   labels   start, end (they are otherwise centred), bold, small
#ifndef ORACLE_PICTURE_SVG_H
#define ORACLE_PICTURE_SVG_H

#include "common/text.h"

typedef struct {
    double x, y;
} point2d;

typedef struct {
    double x1, y1, x2, y2;
} area;

typedef struct {
    text *out;
    area world;
    double scale_x, scale_y;
    point2d origin;
} svg;

// Starts a picture. Until svg_view(), points are pixels from the top left.
svg svg_begin(text *out, int width, int height, const char *title);
// From now on points are in `world`, y up, fitted into `pixels` at one scale.
void svg_view(svg *picture, area pixels, area world);
// Back to pixels.
void svg_unview(svg *picture);
// Faint lines at round numbers over the view, labelled to its left and below.
void svg_grid(svg *picture);
void svg_end(svg *picture);

void svg_line(svg *picture, point2d from, point2d to, const char *style);
void svg_arrow(svg *picture, point2d from, point2d to, const char *style);
void svg_box(svg *picture, area box, const char *style);
void svg_polygon(svg *picture, const point2d *corners, size_t count, const char *style);
void svg_dot(svg *picture, point2d at, double pixels, const char *style);
// `nudge` is in pixels, y down. The text is escaped.
void svg_label(svg *picture, point2d at, point2d nudge, const char *style,
               const char *format, ...) PRINTF_LIKE(5, 6);

#endif
