// The classes that one wall makes.
#include "oracle/topics/box/generate.h"

static int64_t gap_on_the_way(layout *plan) {
    return rng_between(plan->rng, 1, plan->move[0] - 1);
}

// Too far ahead, behind, beside the diagonal, or with no move at all.
void box_make_miss(layout *plan) {
    size_t kind = plan->variant % 5;
    int64_t gap = gap_on_the_way(plan), spare = rng_between(plan->rng, 1, 2);
    if (kind == 0) {
        layout_add_across(plan, plan->move[0] + spare);
    } else if (kind == 1) {
        side_pair x = layout_up_to(plan, -plan->size[0] - spare);
        layout_add(plan, x, layout_over(plan, 1, -layout_y_at(plan, spare)));
    } else if (kind == 2) {
        plan->move[0] = plan->move[1] = 0;
        layout_add_across(plan, gap);
    } else {
        plan->size[1] = 1;
        side_pair x = layout_from(plan, gap);
        layout_add(plan, x, layout_up_to(plan, layout_y_at(plan, gap) - 2));
    }
}

void box_make_face(layout *plan) {
    layout_add_across(plan, gap_on_the_way(plan));
}

void box_make_tunnel(layout *plan) {
    plan->size[0] = rng_between(plan->rng, 1, 2);
    plan->move[0] += 2;
    layout_add_across(plan, rng_between(plan->rng, 1, plan->move[0] - 4));
    plan->walls[0][0].high = plan->walls[0][0].low + 1;
}

void box_make_corner(layout *plan) {
    int64_t way[2];
    layout_waypoint(plan, 0, way);
    side_pair x = layout_from(plan, way[0]);
    layout_add(plan, x, layout_from(plan, way[1]));
}

void box_make_graze(layout *plan) {
    int64_t way[2];
    layout_waypoint(plan, 1, way);
    side_pair x = layout_from(plan, way[0]);
    layout_add(plan, x, layout_up_to(plan, way[1] - plan->size[1]));
}

void box_make_glide(layout *plan) {
    plan->move[1] = 0;
    side_pair x = layout_over(plan, 0, rng_between(plan->rng, 0, plan->move[0]));
    layout_add(plan, x, layout_from(plan, 0));
}

void box_make_resting(layout *plan) {
    if (plan->variant % 5 == 0)
        plan->move[0] = 1;
    if (plan->variant % 3 > 0)
        plan->move[1] = 0;
    if (plan->variant % 3 > 1)
        plan->move[0] = 0;
    layout_add_across(plan, 0);
}

void box_make_leaving(layout *plan) {
    if (plan->variant % 3 == 0)
        plan->move[1] = 0;
    side_pair x = layout_up_to(plan, -plan->size[0]);
    layout_add(plan, x, layout_over(plan, 1, 0));
}

void box_make_arrives_touching(layout *plan) {
    if (plan->variant % 5 == 0)
        plan->move[0] = 1;
    layout_add_across(plan, plan->move[0]);
    if (plan->variant % 3 == 0)
        plan->walls[0][1] = layout_from(plan, plan->move[1]);
}

void box_make_inside(layout *plan) {
    for (size_t axis = 0; axis < 2; axis++)
        if (rng_below(plan->rng, 4) == 0)
            plan->move[axis] = 0;
    side_pair x = layout_over(plan, 0, 0);
    layout_add(plan, x, layout_over(plan, 1, 0));
}

// Takes away some of the four sizes, as the bits of `which` say.
static void flatten(layout *plan, size_t which) {
    for (size_t axis = 0; axis < 2; axis++) {
        if (which >> axis & 1)
            plan->size[axis] = 0;
        if (which >> axis & 4)
            plan->walls[0][axis].high = plan->walls[0][axis].low;
    }
}

static void thin_ahead(layout *plan) {
    size_t which = 1 + plan->variant % 15;
    int64_t way[2];
    plan->alone = plan->variant < 15; // so that each shape is surely hit once
    layout_waypoint(plan, plan->alone, way);
    layout_add(plan, (side_pair){0, 0}, (side_pair){0, 0});
    flatten(plan, which);
    for (size_t axis = 0; axis < 2; axis++) {
        int64_t depth = rng_between(plan->rng, 0, plan->size[axis] && !plan->alone);
        plan->walls[0][axis] = layout_from(plan, way[axis] - depth);
    }
    flatten(plan, which);
}

// Moves the wall to where the box starts. What had no size on this axis keeps none.
static void pull_over_start(layout *plan, size_t axis) {
    side_pair *wall = &plan->walls[0][axis];
    plan->size[axis] += plan->size[axis] == 1;
    int64_t within = plan->size[axis] ? -1 : 0;
    *wall = wall->low == wall->high ? (side_pair){within, within}
                                    : layout_over(plan, axis, 0);
}

// Each of the 15 shapes comes in five rounds. In the third it starts in the wall, and
// in the fourth it stands still there.
void box_make_thin(layout *plan) {
    size_t round = plan->variant / 15 % 5;
    thin_ahead(plan);
    for (size_t axis = 0; axis < 2 && (round == 2 || round == 3); axis++) {
        pull_over_start(plan, axis);
        plan->move[axis] *= round == 2;
    }
}

// All that can happen along a line, since some exercises ask nothing else.
void box_make_one_axis(layout *plan) {
    static box_builder *const builders[] = {
        box_make_face,    box_make_tunnel,           box_make_glide,
        box_make_leaving, box_make_arrives_touching, box_make_extreme,
        box_make_resting, box_make_inside,           box_make_random};
    box_builder *build = builders[plan->variant % COUNT_OF(builders)];
    plan->variant /= COUNT_OF(builders);
    plan->move[1] = 0;
    build(plan);
    plan->move[0] += !plan->move[0];
    plan->move[1] = 0;
}

void box_make_thin_one_axis(layout *plan) {
    size_t round = plan->variant / 15 % 5;
    thin_ahead(plan);
    plan->move[1] = 0;
    side_pair *x = &plan->walls[0][0], *y = &plan->walls[0][1];
    if (round == 2 || round == 3) {
        pull_over_start(plan, 0);
        pull_over_start(plan, 1);
        if (round == 3) // just behind the box
            *x = (side_pair){x->low - x->high - plan->size[0], -plan->size[0]};
        return;
    }
    int64_t size = y->high - y->low;
    y->low = rng_between(plan->rng, -plan->size[1] - size, 0);
    y->high = y->low + size;
}

// Two neighbours in the Stern–Brocot tree, way[axis]/move[axis], differ by
// 1/(move[0]·move[1]): the least that they can.
static void nearly_at_once(layout *plan, int64_t way[2]) {
    plan->bound = plan->rng->limit < INT32_MAX ? plan->rng->limit : INT32_MAX;
    way[0] = way[1] = plan->move[1] = 1;
    plan->move[0] = 2;
    size_t lesser = 1;
    while (plan->move[lesser] + plan->move[!lesser] <= plan->bound) {
        int64_t room = (plan->bound - plan->move[lesser]) / plan->move[!lesser];
        int64_t times = rng_between(plan->rng, 1, room < 3 ? room : 3);
        way[lesser] += times * way[!lesser];
        plan->move[lesser] += times * plan->move[!lesser];
        lesser = !lesser;
    }
}

void box_make_near_tie(layout *plan) {
    plan->near_tie = true;
    int64_t way[2];
    nearly_at_once(plan, way);
    side_pair x = layout_from(plan, way[0]);
    layout_add(plan, x, layout_from(plan, way[1]));
}

// The x entry comes just before the y exit, or, with the roles exchanged, just after.
void box_make_near_graze(layout *plan) {
    int64_t way[2];
    nearly_at_once(plan, way);
    size_t enters = plan->variant % 3 == 0;
    side_pair sides[2];
    sides[enters] = layout_from(plan, way[enters]);
    sides[!enters] = layout_up_to(plan, way[!enters] - plan->size[!enters]);
    layout_add(plan, sides[0], sides[1]);
}

// Its width and its height are each more than half of the span.
static void enlarge_box(layout *plan, int64_t span) {
    for (size_t axis = 0; axis < 2; axis++) {
        int64_t room = rng_between(plan->rng, 3, plan->bound / 2);
        plan->size[axis] = span - room;
        plan->walls[0][axis] = (side_pair){axis ? -room : room / 2, room};
    }
}

// The longest moves, gaps, walls and boxes that the range allows.
void box_make_extreme(layout *plan) {
    rng *rng = plan->rng;
    plan->full = true;
    plan->bound = rng->limit < INT32_MAX ? rng->limit : INT32_MAX;
    int64_t spare = rng->limit > INT32_MAX, span = 2 * plan->bound + spare;
    int64_t move = plan->move[0] =
        plan->bound + (rng->index % 2 ? spare : 0) - rng_between(rng, 0, 2) / 2;
    int64_t far = span - plan->size[0], gap = rng_between(rng, 0, move - 2);
    const side_pair walls[] = {
        {gap, far},     {move - 1, move}, {far - 1, far},        {-span, 1 - span},
        {1, 2},         {move, far},      {-span / 2, span / 2}, {move - 2, move - 1},
        {gap, move - 1}};
    if (plan->move[1])
        plan->move[1] = rng_between(rng, plan->bound / 2, plan->bound);
    layout_add(plan, walls[plan->variant % COUNT_OF(walls)],
               (side_pair){-plan->bound - spare, plan->bound});
    if (plan->move[1] && rng_below(rng, 3) == 0)
        plan->walls[0][1] = (side_pair){plan->move[1] / 4, span - plan->size[1]};
    if (plan->variant % 7 == 4) // y entered as long ago as it can have
        plan->walls[0][1] = (side_pair){1 - span, 1};
    if (plan->variant % 11 == 10)
        enlarge_box(plan, span);
}

// So few coordinates that sides are often level.
void box_make_random(layout *plan) {
    int64_t unit = plan->reach / 4;
    side_pair sides[2];
    for (size_t axis = 0; axis < 2; axis++) {
        plan->size[axis] = unit * rng_between(plan->rng, 1, 3);
        plan->move[axis] = unit * rng_between(plan->rng, 0, 6);
        sides[axis].low = unit * rng_between(plan->rng, -4, 4);
        sides[axis].high = sides[axis].low + unit * rng_between(plan->rng, 1, 4);
    }
    layout_add(plan, sides[0], sides[1]);
}
