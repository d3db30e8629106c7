// The peers, behind a C interface.
#ifndef TESTS_TOPICS_POLYGON_BENCH_PEERS_H
#define TESTS_TOPICS_POLYGON_BENCH_PEERS_H

#include <tiebreak/polygon.h>

#ifdef __cplusplus
extern "C" {
#endif

// A simple anticlockwise ring, and the points to locate in it.
typedef struct {
    const tb_point *vertices, *points;
    size_t vertex_count, point_count;
} polygon_job;

// Each stores an answer for every point, and gives the processor seconds that it took,
// without making its own kind of ring. Boost's calls tell only inside from outside.
double boost_within(polygon_job job, tb_where *answers);
double boost_covered_by(polygon_job job, tb_where *answers);
double cgal_bounded_side(polygon_job job, tb_where *answers);

#ifdef __cplusplus
}
#endif

#endif
