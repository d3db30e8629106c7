// A case under construction. The box's upper right corner is at the origin and it moves
// up and to the right, so a wall's low side is also its gap. layout_question() turns
// and shifts the whole.
#ifndef ORACLE_TOPICS_BOX_LAYOUT_H
#define ORACLE_TOPICS_BOX_LAYOUT_H

#include "oracle/core/op.h"

enum { LAYOUT_MOST_WALLS = 280 };

typedef struct {
    int64_t low, high;
} side_pair;

typedef struct {
    rng *rng;
    size_t variant; // take it modulo an odd number: orientations come round in eights
    int64_t bound, reach; // of the finished coordinates, and of one length
    int64_t size[2], move[2];
    side_pair walls[LAYOUT_MOST_WALLS][2];
    size_t count;
    bool full;  // it spans the range: nothing may be added, and it lies against an end
    bool alone; // no wall may be added
    bool falls; // it is turned so that its x points down
    bool near_tie; // its one wall is entered on x just before it is on y
} layout;

// A box with area and a move of at least 3 on each axis, with no walls yet.
layout layout_start(rng *rng);
int64_t layout_length(layout *plan);
void layout_add(layout *plan, side_pair x, side_pair y);
// Sides that begin at `low`, end at `high`, or overlap the box once it has moved by
// `way` or by less than a unit more.
side_pair layout_from(layout *plan, int64_t low);
side_pair layout_up_to(layout *plan, int64_t high);
side_pair layout_over(layout *plan, size_t axis, int64_t way);
// How far y has come, rounded down, when x has come by `way`.
int64_t layout_y_at(const layout *plan, int64_t way);
// Adds a wall that the move, if it is long enough, hits with an x face after `gap`.
void layout_add_across(layout *plan, int64_t gap);
// Makes the move a whole number of equal steps, and gives where one of them, other
// than the last two, ends.
void layout_waypoint(layout *plan, int64_t first, int64_t way[2]);

json_t *layout_question(layout *plan, bool one_wall);

#endif
