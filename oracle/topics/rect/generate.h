// A pair of rectangles is made axis by axis, from how its intervals lie on each.
#ifndef ORACLE_TOPICS_RECT_GENERATE_H
#define ORACLE_TOPICS_RECT_GENERATE_H

#include "oracle/core/rng.h"

json_t *rect_make_apart(rng *rng);
json_t *rect_make_apart_one_axis(rng *rng);
json_t *rect_make_gap_of_one(rng *rng);
json_t *rect_make_corner_touch(rng *rng);
json_t *rect_make_edge_touch(rng *rng);
json_t *rect_make_corner_inside(rng *rng);
json_t *rect_make_cross(rng *rng);
json_t *rect_make_contained(rng *rng);
json_t *rect_make_identical(rng *rng);
json_t *rect_make_degenerate(rng *rng);
json_t *rect_make_odd_size(rng *rng);
json_t *rect_make_extreme(rng *rng);
json_t *rect_make_random(rng *rng);

#endif
