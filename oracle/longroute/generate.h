// The generators of the classes. Each gives a question without its `op`.
#ifndef ORACLE_LONGROUTE_GENERATE_H
#define ORACLE_LONGROUTE_GENERATE_H

#include "oracle/dice.h"

json_t *many_make_random(dice *dice);
json_t *many_make_box_tie(dice *dice);
json_t *many_make_decoy(dice *dice);
json_t *many_make_close_call(dice *dice);
json_t *many_make_laps(dice *dice);
json_t *many_make_hub(dice *dice);
json_t *many_make_zero_length(dice *dice);
json_t *many_make_near_tie(dice *dice);
json_t *many_make_extreme(dice *dice);

json_t *follow_make_hairpin(dice *dice);
json_t *follow_make_out_and_back(dice *dice);
json_t *follow_make_loop(dice *dice);
json_t *follow_make_eight(dice *dice);
json_t *follow_make_step_back(dice *dice);
json_t *follow_make_cut_corner(dice *dice);
json_t *follow_make_on_gate(dice *dice);
json_t *follow_make_leap(dice *dice);
json_t *follow_make_zero_length(dice *dice);
json_t *follow_make_extreme(dice *dice);
json_t *follow_make_random(dice *dice);

#endif
