// One generator for each class of route. classes.c says what each must be.
#ifndef ORACLE_TOPICS_ROUTE_GENERATE_H
#define ORACLE_TOPICS_ROUTE_GENERATE_H

#include "oracle/topics/route/builder.h"

json_t *route_make_interior(rng *rng);
json_t *route_make_clamp_start(rng *rng);
json_t *route_make_clamp_end(rng *rng);
json_t *route_make_on_boundary(rng *rng);
json_t *route_make_on_route(rng *rng);
json_t *route_make_tie_at_bend(rng *rng);
json_t *route_make_out_and_back(rng *rng);
json_t *route_make_loop(rng *rng);
json_t *route_make_zero_length(rng *rng);
json_t *route_make_extreme(rng *rng);
json_t *route_make_near_end(rng *rng);
json_t *route_make_random(rng *rng);

// In generate_ties.c.
#define NEAR_TIE_REACH (INT64_C(1) << 30)
route_builder builder_near_tie(rng *rng);
json_t *route_make_tie_apart(rng *rng);
json_t *route_make_near_tie(rng *rng);
json_t *route_make_near_tie_early(rng *rng);

// In generate_heading.c.
// Any heading whose dot product with d, which is not zero, is positive.
ivec heading_along(rng *rng, ivec d);
json_t *route_make_heading_back(rng *rng);
json_t *route_make_heading_out(rng *rng);
json_t *route_make_heading_across(rng *rng);
json_t *route_make_heading_against(rng *rng);
json_t *route_make_heading_at_rest(rng *rng);
json_t *route_make_heading_near_tie(rng *rng);
json_t *route_make_heading_extreme(rng *rng);

#endif
