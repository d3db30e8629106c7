// The exhibits of chapter 07.
#ifndef FIGURES_LONGROUTE_H
#define FIGURES_LONGROUTE_H

#include "figures/exhibit.h"
#include "figures/longroute_routes.h"
#include "route_tree.h"

// For tb_route_index_free(); never NULL.
tb_route_index *must_index(const tb_point *nodes, size_t segments);

void long_sketch(const char *which, text *out); // "ends", "gap" or "tie"
void long_scan(const char *which, text *out);   // "problem", "window" or "search"
void long_kinds(const char *unused, text *out);
void long_tree(const char *unused, text *out);

#endif
