// One generator for each class of segments. classes.c says what each must be.
#ifndef ORACLE_SEGMENT_GENERATE_H
#define ORACLE_SEGMENT_GENERATE_H

#include "oracle/route/lattice.h"

#define HAIRLINE_REACH (INT64_C(1) << 30)

// a runs from the first end to the second, and b from the third to the fourth.
json_t *segment_question(const peg ends[4]);
void segment_ends(const json_t *question, peg ends[4]);

json_t *segment_make_cross(dice *dice);
json_t *segment_make_short(dice *dice);
json_t *segment_make_tee(dice *dice);
json_t *segment_make_corner(dice *dice);
json_t *segment_make_parallel(dice *dice);
json_t *segment_make_overlap(dice *dice);
json_t *segment_make_end_to_end(dice *dice);
json_t *segment_make_in_line(dice *dice);
json_t *segment_make_dot(dice *dice);
json_t *segment_make_hairline(dice *dice);
json_t *segment_make_extreme(dice *dice);
json_t *segment_make_random(dice *dice);

#endif
