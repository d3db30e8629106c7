#ifndef ORACLE_TOPICS_PAIRS_GENERATE_H
#define ORACLE_TOPICS_PAIRS_GENERATE_H

#include "oracle/core/rng.h"

// The sizes that the classes `tower` and `crowd` promise.
enum { TOWER_LEAST = 48, CROWD_LEAST = 200, LABEL_CROWD_LEAST = 40 };

typedef json_t *case_maker(rng *rng);

case_maker pairs_make_few, pairs_make_apart, pairs_make_edge_touch,
    pairs_make_corner_touch, pairs_make_cross, pairs_make_nested, pairs_make_identical,
    pairs_make_stranger_between, pairs_make_degenerate, pairs_make_row,
    pairs_make_column, pairs_make_planks, pairs_make_clustered, pairs_make_extreme,
    pairs_make_random, pairs_make_tower, pairs_make_crowd;

case_maker labels_make_roomy, labels_make_second, labels_make_third, labels_make_fourth,
    labels_make_left_out, labels_make_grazed, labels_make_vacated,
    labels_make_same_town, labels_make_degenerate, labels_make_random,
    labels_make_extreme, labels_make_crowd;

#endif
