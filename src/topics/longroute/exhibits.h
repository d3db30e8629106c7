// The exhibits of chapter 07.
#ifndef TOPICS_LONGROUTE_EXHIBITS_H
#define TOPICS_LONGROUTE_EXHIBITS_H

#include "route_tree.h"
#include "src/figures/exhibit.h"
#include "src/topics/longroute/routes.h"

// For tb_route_index_free(); never NULL.
tb_route_index *must_index(const tb_point *nodes, size_t segments);

void long_sketch(const char *which, text *out); // "ends", "gap" or "tie"
void long_scan(const char *which, text *out);   // "problem", "window" or "search"
void long_kinds(const char *unused, text *out);
void long_tree(const char *unused, text *out);

#endif
