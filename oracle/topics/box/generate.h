// The classes' own functions. Each builder makes its class in a fresh layout.
#ifndef ORACLE_TOPICS_BOX_GENERATE_H
#define ORACLE_TOPICS_BOX_GENERATE_H

#include "oracle/topics/box/layout.h"

typedef void box_builder(layout *plan);

// One wall.
box_builder box_make_miss, box_make_face, box_make_tunnel, box_make_corner,
    box_make_graze, box_make_glide, box_make_resting, box_make_leaving,
    box_make_arrives_touching, box_make_inside, box_make_one_axis, box_make_thin,
    box_make_thin_one_axis, box_make_near_tie, box_make_near_graze, box_make_extreme,
    box_make_random;

// Several.
box_builder box_make_seam, box_make_room_corner, box_make_ledge, box_make_two_stops,
    box_make_corridor, box_make_overhang, box_make_crowd, box_make_standing,
    box_make_scatter;
// Perhaps adds walls in the box's way, to a layout that has one.
box_builder box_add_company;

typedef bool box_property(const json_t *question);
box_property box_is_two_stops, box_is_room_corner, box_is_ledge, box_is_seam,
    box_is_corridor, box_is_overhang, box_is_crowd, box_is_standing;

#endif
