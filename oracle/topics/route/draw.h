// A route in an SVG, for figures that add marks of their own.
#ifndef ORACLE_TOPICS_ROUTE_DRAW_H
#define ORACLE_TOPICS_ROUTE_DRAW_H

#include "oracle/picture/plot.h"

area route_bounds(const json_t *route);
// A long route is thinned, and only a short one has its segments numbered.
void route_draw_path(svg *picture, const json_t *route);

#endif
