// One generator for each class of route. classes.c says what each must be.
#ifndef ORACLE_ROUTE_GENERATE_H
#define ORACLE_ROUTE_GENERATE_H

#include "oracle/dice.h"

json_t *route_make_interior(dice *dice);
json_t *route_make_clamp_start(dice *dice);
json_t *route_make_clamp_end(dice *dice);
json_t *route_make_on_boundary(dice *dice);
json_t *route_make_on_route(dice *dice);
json_t *route_make_tie_at_bend(dice *dice);
json_t *route_make_out_and_back(dice *dice);
json_t *route_make_loop(dice *dice);
json_t *route_make_zero_length(dice *dice);
json_t *route_make_extreme(dice *dice);
json_t *route_make_random(dice *dice);

// In generate_ties.c.
#define NEAR_TIE_REACH (INT64_C(1) << 30)
json_t *route_make_tie_apart(dice *dice);
json_t *route_make_near_tie(dice *dice);
json_t *route_make_near_tie_early(dice *dice);

#endif
