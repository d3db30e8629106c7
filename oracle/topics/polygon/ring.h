// A ring under construction, and the ways to start and to finish one.
#ifndef ORACLE_TOPICS_POLYGON_RING_H
#define ORACLE_TOPICS_POLYGON_RING_H

#include "oracle/geometry/lattice.h"

enum { RING_MOST = 100 };

typedef struct {
    ivec at[RING_MOST + 1]; // the spare place takes the point while they are moved
    size_t count;
    int64_t reach; // the vertices and the point are within this of the origin
} ring;

typedef enum { ANTICLOCKWISE, CLOCKWISE, EITHER_WAY } ring_way;

void ring_add(ring *made, ivec vertex);
// Adds from 1 to `most` vertices strictly inside each quadrant, in order of angle. A
// ring of these alone is simple, and has the origin inside it.
void ring_add_star(rng *rng, ring *made, int64_t radius, size_t most);
// Adds each [along, across] of a shape drawn within ±2, on a tilted grid. Gives a point
// among them.
ivec ring_add_shape(rng *rng, ring *made, const ivec *shape, size_t count);
// For a ring that was made anticlockwise. Level edges stay level.
json_t *ring_finish(rng *rng, ring *made, ivec point, ring_way way);

#endif
