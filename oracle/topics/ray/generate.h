// A ray is made near a corner of the grid, and then mirrored and moved by whole tiles.
#ifndef ORACLE_TOPICS_RAY_GENERATE_H
#define ORACLE_TOPICS_RAY_GENERATE_H

#include "oracle/core/rng.h"

// In tiles, across plus up. Only the class `long` is past the first.
enum { RAY_SHORT = 40, RAY_LONG = 200 };

json_t *ray_make_one_tile(rng *rng);
json_t *ray_make_level(rng *rng);
json_t *ray_make_upright(rng *rng);
json_t *ray_make_on_line(rng *rng);
json_t *ray_make_corner(rng *rng);
json_t *ray_make_near_corner(rng *rng);
json_t *ray_make_ends_on_line(rng *rng);
json_t *ray_make_negative(rng *rng);
json_t *ray_make_long(rng *rng);
json_t *ray_make_extreme(rng *rng);
json_t *ray_make_touching(rng *rng);
json_t *ray_make_random(rng *rng);

#endif
