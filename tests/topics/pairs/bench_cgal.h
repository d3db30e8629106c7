// The peer: CGAL's box_self_intersection_d, behind a C interface.
#ifndef TESTS_TOPICS_PAIRS_BENCH_CGAL_H
#define TESTS_TOPICS_PAIRS_BENCH_CGAL_H

#include <tiebreak/pairs.h>

#ifdef __cplusplus
extern "C" {
#endif

// Enough to tell whether two searches found the same pairs, in any order.
typedef struct {
    uint64_t count, digest;
} pair_tally;

static inline void pair_tally_add(pair_tally *tally, uint64_t first, uint64_t second) {
    uint64_t mixed = (first << 32 | second) * 0x9E3779B97F4A7C15U;
    tally->count++;
    tally->digest += mixed ^ (mixed >> 29);
}

// Gives the processor seconds of the search alone, without making CGAL's boxes.
double cgal_pairs(const tb_rect *rects, size_t count, long cutoff, pair_tally *tally);

#ifdef __cplusplus
}
#endif

#endif
