// The point of a segment that is closest to another point: project, then clamp.
#ifndef ORACLE_GEOMETRY_PROJECTION_H
#define ORACLE_GEOMETRY_PROJECTION_H

#include "oracle/geometry/vector.h"

typedef struct {
    exact raw, t;
    vector point;
    exact dist2;
} candidate;

// The point between a and b that is closest to p, certified.
candidate candidate_between(vector a, vector b, vector p);

#endif
