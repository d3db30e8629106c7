// A route under construction, around a character who stands at the origin.
#ifndef ORACLE_TOPICS_ROUTE_BUILDER_H
#define ORACLE_TOPICS_ROUTE_BUILDER_H

#include "oracle/geometry/lattice.h"

enum { BUILDER_MOST_NODES = 16 };

typedef struct {
    rng *rng;
    int64_t reach;
    ivec nodes[BUILDER_MOST_NODES];
    size_t count;
} route_builder;

route_builder builder_start(rng *rng);
void builder_add(route_builder *route, ivec node);
void builder_insert(route_builder *route, size_t index, ivec node);
void builder_reverse(route_builder *route);
// Adds up to three nodes at each end. Every new segment is farther than the nearest
// old one, so the closest points and their ties stay as they were built.
void builder_extend(route_builder *route);
// The question, mirrored and moved away from the origin.
json_t *builder_question(const route_builder *route);
// builder_extend(), then builder_question().
json_t *builder_finish(route_builder *route);

#endif
