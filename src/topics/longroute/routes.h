// Long routes of several kinds, for the chapter's tables, the tests and the benchmark.
// Steps are within ±1,000, and so are the points' offsets from a node.
#ifndef TOPICS_LONGROUTE_ROUTES_H
#define TOPICS_LONGROUTE_ROUTES_H

#include <stddef.h>
#include <stdint.h>

#include <tiebreak/point.h>

typedef enum {
    ROUTE_WALK,
    ROUTE_SCRIBBLE, // a walk kept within ±10,000
    ROUTE_LAPS,     // a circuit of 100 segments, again and again
    ROUTE_STREETS,  // a walk on a grid
    ROUTE_CHORDS,   // every node anywhere within ±1,000,000
    ROUTE_KINDS
} route_kind;

const char *route_kind_name(route_kind kind);
// The segments + 1 nodes of a route, for free().
tb_point *sample_route(route_kind kind, size_t segments, uint64_t seed);
// Points near nodes of a route, for free().
tb_point *sample_points(const tb_point *nodes, size_t segments, size_t count);

#endif
