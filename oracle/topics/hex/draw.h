// Meshes seen from above.
#ifndef ORACLE_TOPICS_HEX_DRAW_H
#define ORACLE_TOPICS_HEX_DRAW_H

#include "oracle/picture/svg.h"
#include "oracle/topics/hex/compare.h"

// Points are measured from `centre`, in `unit`s, before they are rounded, so that a far
// or tiny cell looks like any other.
typedef struct {
    svg *picture;
    hex_point centre;
    exact unit;
} hex_view;

#define HEX_INNER_RADIUS 0.8660254037844386

// Each fits its subject into `pixels`.
hex_view hex_view_cell(svg *picture, area pixels, const hex_cell *cell);
hex_view hex_view_map(svg *picture, area pixels, const hex_map *map);
point2d hex_point2d(const hex_view *view, hex_point point);

bool hex_is_water(const hex_point corners[3]);
void hex_draw_points(const hex_view *view, const hex_point *points, size_t count,
                     const char *style);
void hex_draw_soup(const hex_view *view, const hex_soup *soup);
void hex_draw_cracks(const hex_view *view, const hex_mesh *right,
                     const hex_surface *wrong);
// In the middle of a panel's foot. It leaves the picture in pixels.
void hex_caption(svg *picture, area pixels, const char *style, const char *words);

void hex_draw_sector(const json_t *question, const json_t *expected,
                     const json_t *actual, text *out);
// For hex.cell and hex.map.
void hex_draw_mesh(const json_t *question, const json_t *expected, const json_t *actual,
                   text *out);

#endif
