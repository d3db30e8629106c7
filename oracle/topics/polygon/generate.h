// A ring is made round the origin, and then mirrored, moved and started anywhere.
#ifndef ORACLE_TOPICS_POLYGON_GENERATE_H
#define ORACLE_TOPICS_POLYGON_GENERATE_H

#include "oracle/core/rng.h"

// The fewest vertices in the class `many`.
enum { POLYGON_MANY = 20 };

json_t *polygon_make_inside(rng *rng);
json_t *polygon_make_outside(rng *rng);
json_t *polygon_make_on_edge(rng *rng);
json_t *polygon_make_on_vertex(rng *rng);
json_t *polygon_make_level_with_vertex(rng *rng);
json_t *polygon_make_level_with_edge(rng *rng);
json_t *polygon_make_concave(rng *rng);
json_t *polygon_make_clockwise(rng *rng);
json_t *polygon_make_self_crossing(rng *rng);
json_t *polygon_make_repeated(rng *rng);
json_t *polygon_make_no_area(rng *rng);
json_t *polygon_make_near_edge(rng *rng);
json_t *polygon_make_many(rng *rng);
json_t *polygon_make_extreme(rng *rng);
json_t *polygon_make_random(rng *rng);

#endif
