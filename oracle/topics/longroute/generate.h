// The generators of the classes. Each gives a question without its `op`.
#ifndef ORACLE_TOPICS_LONGROUTE_GENERATE_H
#define ORACLE_TOPICS_LONGROUTE_GENERATE_H

#include "oracle/core/rng.h"

json_t *many_make_random(rng *rng);
json_t *many_make_box_tie(rng *rng);
json_t *many_make_decoy(rng *rng);
json_t *many_make_close_call(rng *rng);
json_t *many_make_laps(rng *rng);
json_t *many_make_hub(rng *rng);
json_t *many_make_zero_length(rng *rng);
json_t *many_make_near_tie(rng *rng);
json_t *many_make_border(rng *rng);
json_t *many_make_extreme(rng *rng);

json_t *follow_make_hairpin(rng *rng);
json_t *follow_make_out_and_back(rng *rng);
json_t *follow_make_loop(rng *rng);
json_t *follow_make_eight(rng *rng);
json_t *follow_make_step_back(rng *rng);
json_t *follow_make_cut_corner(rng *rng);
json_t *follow_make_on_gate(rng *rng);
json_t *follow_make_almost_past(rng *rng);
json_t *follow_make_leap(rng *rng);
json_t *follow_make_zero_length(rng *rng);
json_t *follow_make_extreme(rng *rng);
json_t *follow_make_random(rng *rng);
json_t *follow_make_border(rng *rng);
json_t *follow_make_heading_turn(rng *rng);
json_t *follow_make_heading_held(rng *rng);

#endif
