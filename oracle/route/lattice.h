// Whole-number points, for building cases whose geometry is known beforehand.
#ifndef ORACLE_ROUTE_LATTICE_H
#define ORACLE_ROUTE_LATTICE_H

#include "oracle/dice.h"
#include "oracle/route/vector.h"

typedef struct {
    int64_t x, y;
} peg;

static inline peg peg_add(peg a, peg b) {
    return (peg){a.x + b.x, a.y + b.y};
}

static inline peg peg_times(int64_t k, peg a) {
    return (peg){k * a.x, k * a.y};
}

static inline bool peg_equal(peg a, peg b) {
    return a.x == b.x && a.y == b.y;
}

// A quarter turn to the left.
static inline peg peg_turn(peg a) {
    return (peg){-a.y, a.x};
}

static inline vector peg_vector(peg a) {
    return (vector){q_int(a.x), q_int(a.y)};
}

peg peg_read(const json_t *pair);
json_t *peg_json(peg a);
json_t *pegs_json(const peg *pegs, size_t count);

peg peg_roll(dice *dice, int64_t reach);
peg peg_roll_nonzero(dice *dice, int64_t reach);
// Each coordinate at or near an end of int32_t, or now and then anywhere in it.
peg peg_roll_extreme(dice *dice);
// Whether a coordinate of some [x,y] in the list is beyond ±2³⁰.
bool pegs_are_extreme(const json_t *list);

// A tilted square grid. Right angles and equal lengths drawn on it survive the tilt.
typedef struct {
    peg unit;
    int64_t span; // at least 2; cells within ±span lie within the reach
} frame;

frame frame_roll(dice *dice, int64_t reach);
peg frame_at(frame grid, int64_t along, int64_t across);

// Mirrors and moves pegs that lie within ±reach as one, keeping them within it.
void pegs_scatter(dice *dice, peg *pegs, size_t count, int64_t reach);

#endif
