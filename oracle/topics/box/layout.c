#include "oracle/topics/box/layout.h"

layout layout_start(rng *rng) {
    layout plan = {.rng = rng, .variant = rng->index, .bound = rng_bound(rng)};
    plan.reach = plan.bound / 6 > 4 ? plan.bound / 6 : 4;
    for (size_t axis = 0; axis < 2; axis++) {
        plan.size[axis] = layout_length(&plan);
        plan.move[axis] = rng_between(rng, 3, plan.reach + 2);
    }
    return plan;
}

int64_t layout_length(layout *plan) {
    return rng_between(plan->rng, 1, rng_bool(plan->rng) ? 3 : plan->reach);
}

void layout_add(layout *plan, side_pair x, side_pair y) {
    plan->walls[plan->count][0] = x;
    plan->walls[plan->count++][1] = y;
}

side_pair layout_from(layout *plan, int64_t low) {
    return (side_pair){low, low + layout_length(plan)};
}

side_pair layout_up_to(layout *plan, int64_t high) {
    return (side_pair){high - layout_length(plan), high};
}

side_pair layout_over(layout *plan, size_t axis, int64_t way) {
    int64_t depth =
        plan->size[axis] ? rng_between(plan->rng, 0, plan->size[axis] - 1) : 0;
    int64_t low = way - depth - layout_length(plan);
    return (side_pair){low, way - depth + layout_length(plan)};
}

int64_t layout_y_at(const layout *plan, int64_t way) {
    return plan->move[0] ? way * plan->move[1] / plan->move[0] : 0;
}

void layout_add_across(layout *plan, int64_t gap) {
    side_pair x = layout_from(plan, gap);
    layout_add(plan, x, layout_over(plan, 1, layout_y_at(plan, gap)));
}

void layout_waypoint(layout *plan, int64_t first, int64_t way[2]) {
    int64_t steps = rng_between(plan->rng, 3, plan->reach < 12 ? plan->reach : 12);
    int64_t taken = rng_between(plan->rng, first, steps - 2);
    for (size_t axis = 0; axis < 2; axis++) {
        int64_t step = rng_between(plan->rng, 1, plan->reach / steps + 1);
        plan->move[axis] = steps * step;
        way[axis] = taken * step;
    }
}

// Perhaps mirrors one axis, and shifts it to somewhere in the range.
static side_pair place_axis(layout *plan, size_t axis, bool mirrored) {
    side_pair box = {-plan->size[axis], 0}, all = box;
    for (size_t i = 0; i < plan->count; i++) {
        side_pair wall = plan->walls[i][axis];
        all.low = wall.low < all.low ? wall.low : all.low;
        all.high = wall.high > all.high ? wall.high : all.high;
    }
    // Mirroring about -1/2 takes int32_t to itself.
    int64_t spare = plan->full && plan->rng->limit > INT32_MAX;
    int64_t least = -plan->bound - spare - all.low, most = plan->bound - all.high;
    int64_t shift = least > most ? (least + most) / 2
                    : plan->full ? (plan->rng->index % 5 < 4 ? most : least)
                                 : rng_between(plan->rng, least, most);
    for (size_t i = 0; i <= plan->count; i++) {
        side_pair *own = i < plan->count ? &plan->walls[i][axis] : &box;
        *own = (side_pair){own->low + shift, own->high + shift};
        if (mirrored)
            *own = (side_pair){-spare - own->high, -spare - own->low};
    }
    if (mirrored)
        plan->move[axis] = -plan->move[axis];
    else if (plan->move[axis] > INT32_MAX)
        plan->move[axis] = INT32_MAX;
    return box;
}

static json_t *rect_json(const side_pair sides[2], size_t x) {
    return json_pack("[IIII]", (json_int_t)sides[x].low, (json_int_t)sides[!x].low,
                     (json_int_t)sides[x].high, (json_int_t)sides[!x].high);
}

json_t *layout_question(layout *plan, bool one_wall) {
    size_t turn = plan->falls ? 5 + plan->rng->index % 2 * 2 : plan->rng->index;
    size_t x = turn / 4 % 2;
    side_pair box[2];
    box[0] = place_axis(plan, 0, turn % 2);
    box[1] = place_axis(plan, 1, turn / 2 % 2);
    json_t *walls = one_wall ? rect_json(plan->walls[0], x) : json_array();
    for (size_t i = 0; !one_wall && i < plan->count; i++)
        json_array_append_new(walls, rect_json(plan->walls[i], x));
    if (!one_wall)
        rng_shuffle(plan->rng, walls);
    return json_pack("{sos[II]so}", "box", rect_json(box, x), "move",
                     (json_int_t)plan->move[x], (json_int_t)plan->move[!x],
                     one_wall ? "wall" : "walls", walls);
}
