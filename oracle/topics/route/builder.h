// A route under construction, around a character who stands at the origin.
#ifndef ORACLE_TOPICS_ROUTE_BUILDER_H
#define ORACLE_TOPICS_ROUTE_BUILDER_H

#include "oracle/geometry/lattice.h"

enum { PLAN_MOST_NODES = 16 };

typedef struct {
    rng *rng;
    int64_t reach;
    ivec nodes[PLAN_MOST_NODES];
    size_t count;
} plan;

plan plan_start(rng *rng);
void plan_add(plan *route, ivec node);
void plan_insert(plan *route, size_t index, ivec node);
void plan_reverse(plan *route);
// Adds up to three nodes at each end. Every new segment is farther than the nearest
// old one, so the closest points and their ties stay as they were built.
void plan_extend(plan *route);
// The question, mirrored and moved away from the origin.
json_t *plan_question(const plan *route);
// plan_extend(), then plan_question().
json_t *plan_finish(plan *route);

#endif
