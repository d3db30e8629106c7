// Whole-number points, for building cases whose geometry is known beforehand.
#ifndef ORACLE_GEOMETRY_LATTICE_H
#define ORACLE_GEOMETRY_LATTICE_H

#include "oracle/core/rng.h"
#include "oracle/geometry/vector.h"

typedef struct {
    int64_t x, y;
} ivec;

static inline ivec ivec_add(ivec a, ivec b) {
    return (ivec){a.x + b.x, a.y + b.y};
}

static inline ivec ivec_scale(int64_t k, ivec a) {
    return (ivec){k * a.x, k * a.y};
}

static inline bool ivec_equal(ivec a, ivec b) {
    return a.x == b.x && a.y == b.y;
}

// A quarter turn to the left.
static inline ivec ivec_perpendicular(ivec a) {
    return (ivec){-a.y, a.x};
}

static inline vector ivec_exact(ivec a) {
    return (vector){q_int(a.x), q_int(a.y)};
}

static inline int ivec_dot_sign(ivec a, ivec b) {
    return q_sign(v_dot(ivec_exact(a), ivec_exact(b)));
}

ivec ivec_read(const json_t *pair);
json_t *ivec_json(ivec a);
json_t *ivecs_json(const ivec *ivecs, size_t count);

ivec ivec_random(rng *rng, int64_t reach);
ivec ivec_random_nonzero(rng *rng, int64_t reach);
// Each coordinate at or near an end of int32_t, or now and then anywhere in it.
ivec ivec_random_extreme(rng *rng);
// Whether a coordinate of some [x,y] in the list is beyond ±2³⁰.
bool ivecs_are_extreme(const json_t *list);

// A tilted square grid. Right angles and equal lengths drawn on it survive the tilt.
typedef struct {
    ivec unit;
    int64_t span; // at least 2; cells within ±span lie within the reach
} frame;

frame frame_random(rng *rng, int64_t reach);
ivec frame_at(frame grid, int64_t along, int64_t across);

// Mirrors and moves points that lie within ±reach as one, keeping them within it.
void ivecs_scatter(rng *rng, ivec *ivecs, size_t count, int64_t reach);

#endif
