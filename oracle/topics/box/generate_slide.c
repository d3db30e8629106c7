// The classes that take several walls.
#include "oracle/topics/box/generate.h"

void box_add_company(layout *plan) {
    // This wall stops x just in time for the other to be missed.
    if (plan->near_tie && plan->variant % 3 > 0) {
        layout_add_across(plan, plan->walls[0][0].low);
        return;
    }
    if (plan->full || plan->alone || plan->move[0] > 2 * plan->reach ||
        rng_bool(plan->rng))
        return;
    for (int64_t more = rng_between(plan->rng, 1, 2); more > 0; more--)
        layout_add_across(plan, rng_between(plan->rng, 0, plan->move[0]));
}

// The box meets the face just at the seam, astride it, or before it.
void box_make_seam(layout *plan) {
    int64_t way[2];
    layout_waypoint(plan, 0, way);
    size_t kind = plan->variant % 5;
    plan->size[1] += kind == 3;
    int64_t seam = way[1] + (kind == 3 ? -1 : kind == 4);
    side_pair x = layout_from(plan, way[0]);
    layout_add(plan, x, (side_pair){layout_up_to(plan, way[1] - 1).low, seam});
    layout_add(plan, x, layout_from(plan, seam));
}

// It hits both walls at once or one after the other, and a third may fill the corner.
void box_make_room_corner(layout *plan) {
    int64_t way[2];
    layout_waypoint(plan, 0, way);
    way[1] += plan->variant % 3 == 0;
    side_pair x = layout_from(plan, way[0]), y = layout_from(plan, way[1]);
    layout_add(plan, x, (side_pair){-plan->size[1], y.low});
    layout_add(plan, (side_pair){-plan->size[0], x.low}, y);
    if (rng_bool(plan->rng))
        layout_add(plan, x, y);
}

// Two walls may share the corner, and another may stand further on. Or the box starts
// at the corner and inside a wall, which is no face that could overrule it.
void box_make_ledge(layout *plan) {
    if (plan->variant % 3 == 0 && plan->variant / 8 % 3 > 0) {
        layout_add(plan, (side_pair){0, 1}, (side_pair){0, 1});
        layout_add(plan, (side_pair){-1, 0}, (side_pair){-1, 0});
        return;
    }
    box_make_corner(plan);
    int64_t x = plan->walls[0][0].low, y = plan->walls[0][1].low;
    side_pair next = layout_from(plan, x + (plan->variant % 3 == 2));
    if (plan->variant % 3 == 1)
        layout_add(plan, next, layout_from(plan, y));
    if (plan->variant % 3 == 2)
        layout_add(plan, next, layout_over(plan, 1, y));
}

// The second wall is in the way only because the first has turned the box.
void box_make_two_stops(layout *plan) {
    int64_t gap = rng_between(plan->rng, 0, plan->move[0] / 2);
    layout_add_across(plan, gap);
    int64_t later =
        rng_between(plan->rng, layout_y_at(plan, gap) + 1, plan->move[1] - 1);
    side_pair x = layout_up_to(plan, gap - plan->size[0] + 1);
    layout_add(plan, x, layout_from(plan, later));
}

// The box is in it and pushes at a side, or heads straight for its mouth.
void box_make_corridor(layout *plan) {
    side_pair y = {-plan->size[1], plan->move[1]};
    if (plan->variant % 3 == 0) {
        plan->move[0] = 0;
        y.low = rng_between(plan->rng, 0, plan->move[1] - 1);
    }
    layout_add(plan, layout_from(plan, 0), y);
    layout_add(plan, layout_up_to(plan, -plan->size[0]), y);
}

// The box clears one wall, and is stopped by another when it is level with the first.
void box_make_overhang(layout *plan) {
    int64_t across = rng_between(plan->rng, 1, plan->reach / 3);
    int64_t up = rng_between(plan->rng, 2, plan->reach / 3 + 2);
    plan->move[0] = 3 * across;
    plan->move[1] = 3 * up;
    plan->size[1] = rng_between(plan->rng, 1, up - 1);
    layout_add_across(plan, 2 * across);
    layout_add(plan, (side_pair){across, 2 * across},
               (side_pair){0, up - plan->size[1]});
}

// The floor is at a corner, under one unit, as wide as the box, narrower or wider. It
// is in contact, with or without walls that hold nothing up; or a unit off; or above.
void box_make_standing(layout *plan) {
    plan->falls = true;
    plan->move[0] = 1;
    plan->move[1] = 0;
    int64_t height = plan->size[0], width = plan->size[1] += 2;
    const side_pair across[] = {
        {0, width}, {-1, 1}, {-width, 0}, {1 - width, -1}, {-width - 1, 1}};
    size_t kind = plan->variant % 7;
    side_pair floor = kind == 6 ? layout_up_to(plan, -height)
                                : layout_from(plan, (kind == 4) - (kind == 5));
    layout_add(plan, floor, across[plan->variant % COUNT_OF(across)]);
    if (kind == 1 || kind == 3)
        layout_add(plan, floor, layout_up_to(plan, -width));
    if (kind == 2 || kind == 3)
        layout_add(plan, (side_pair){-1, 1}, (side_pair){-2, 0});
}

// Walls with corners on a coarse grid, within ±cells of the box.
static void scatter(layout *plan, int64_t count, int64_t cells, int64_t largest) {
    int64_t unit = plan->bound / (cells + largest);
    for (size_t axis = 0; axis < 2; axis++) {
        plan->size[axis] = unit * rng_between(plan->rng, 1, 3);
        plan->move[axis] = unit * rng_between(plan->rng, 0, cells);
    }
    while (count-- > 0) {
        side_pair sides[2];
        for (size_t axis = 0; axis < 2; axis++) {
            sides[axis].low = unit * rng_between(plan->rng, -cells / 2, cells);
            sides[axis].high =
                sides[axis].low + unit * rng_between(plan->rng, 1, largest);
        }
        layout_add(plan, sides[0], sides[1]);
    }
}

void box_make_scatter(layout *plan) {
    scatter(plan, (int64_t)(plan->variant % 9), 6, 4);
}

// Now and then enough for an index to have three floors.
void box_make_crowd(layout *plan) {
    int64_t most = plan->variant % 15 == 7 ? LAYOUT_MOST_WALLS : 30;
    int64_t count = rng_between(plan->rng, most - 20, most);
    scatter(plan, count, plan->bound < 30 ? 8 : 24, 2);
}
