// Near misses by construction.
#ifndef ORACLE_GEOMETRY_FAREY_H
#define ORACLE_GEOMETRY_FAREY_H

#include "oracle/geometry/lattice.h"

// Two arrows with parts from 1 to `reach`, which is at least 2, and a cross product of
// ±1: their slopes are Farey neighbours. The segment from −pair[0] to pair[1] misses
// the origin by as little as whole numbers allow.
void farey_pair(rng *rng, int64_t reach, ivec pair[2]);

#endif
