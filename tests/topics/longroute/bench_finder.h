// A way to find closest points, behind one C interface: ours, or a peer's.
#ifndef TESTS_TOPICS_LONGROUTE_BENCH_FINDER_H
#define TESTS_TOPICS_LONGROUTE_BENCH_FINDER_H

#include <stddef.h>

#include <tiebreak/point.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    // Converts a route to the finder's own types. This is never timed.
    void *(*load)(const tb_point *nodes, size_t count);
    void (*build)(void *route); // NULL for a scan
    double (*dist2)(void *route, tb_point point);
    void (*drop)(void *route);
} finder;

// The peers find only the distance, and ours the whole answer in lowest terms.
extern const finder our_scan, our_index, boost_scan, boost_index, cgal_scan;

#ifdef __cplusplus
}
#endif

#endif
