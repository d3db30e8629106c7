// One generator for each class of segments. classes.c says what each must be.
#ifndef ORACLE_TOPICS_SEGMENT_GENERATE_H
#define ORACLE_TOPICS_SEGMENT_GENERATE_H

#include "oracle/geometry/lattice.h"

#define HAIRLINE_REACH (INT64_C(1) << 30)

// a runs from the first end to the second, and b from the third to the fourth.
json_t *segment_question(const ivec ends[4]);
void segment_ends(const json_t *question, ivec ends[4]);

json_t *segment_make_cross(rng *rng);
json_t *segment_make_short(rng *rng);
json_t *segment_make_tee(rng *rng);
json_t *segment_make_corner(rng *rng);
json_t *segment_make_parallel(rng *rng);
json_t *segment_make_overlap(rng *rng);
json_t *segment_make_end_to_end(rng *rng);
json_t *segment_make_in_line(rng *rng);
json_t *segment_make_dot(rng *rng);
json_t *segment_make_hairline(rng *rng);
json_t *segment_make_extreme(rng *rng);
json_t *segment_make_random(rng *rng);

#endif
