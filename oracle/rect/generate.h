// A pair of rectangles is made axis by axis, from how its intervals lie on each.
#ifndef ORACLE_RECT_GENERATE_H
#define ORACLE_RECT_GENERATE_H

#include "oracle/dice.h"

json_t *rect_make_apart(dice *dice);
json_t *rect_make_apart_one_axis(dice *dice);
json_t *rect_make_gap_of_one(dice *dice);
json_t *rect_make_corner_touch(dice *dice);
json_t *rect_make_edge_touch(dice *dice);
json_t *rect_make_corner_inside(dice *dice);
json_t *rect_make_cross(dice *dice);
json_t *rect_make_contained(dice *dice);
json_t *rect_make_identical(dice *dice);
json_t *rect_make_degenerate(dice *dice);
json_t *rect_make_odd_size(dice *dice);
json_t *rect_make_extreme(dice *dice);
json_t *rect_make_random(dice *dice);

#endif
