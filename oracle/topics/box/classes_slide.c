// What makes a slide belong to each of the classes that take several walls.
#include "oracle/topics/box/box.h"
#include "oracle/topics/box/generate.h"

bool box_is_two_stops(const json_t *question) {
    slide_path path = box_slide_path(question);
    return path.stops[0] != NO_WALL && path.stops[1] != NO_WALL;
}

bool box_is_room_corner(const json_t *question) {
    slide_path path = box_slide_path(question);
    return box_is_two_stops(question) &&
           aabb_meet(box_wall(question, (size_t)path.stops[0]),
                     box_wall(question, (size_t)path.stops[1]));
}

bool box_is_ledge(const json_t *question) {
    return box_slide_path(question).legs[0].on_corner;
}

// Whether a wall carries on the face that stopped the box.
bool box_is_seam(const json_t *question) {
    slide_path path = box_slide_path(question);
    motion moving = motion_read(question);
    bool found = false;
    for (size_t i = 0; i < 2 * box_wall_count(question); i++) {
        size_t axis = i % 2;
        if (path.stops[axis] == NO_WALL || (size_t)path.stops[axis] == i / 2)
            continue;
        aabb a = box_wall(question, (size_t)path.stops[axis]);
        aabb b = box_wall(question, i / 2);
        found |=
            (q_sign(moving.move[axis]) > 0 ? q_equal(a.low[axis], b.low[axis])
                                           : q_equal(a.high[axis], b.high[axis])) &&
            (q_equal(a.high[!axis], b.low[!axis]) ||
             q_equal(b.high[!axis], a.low[!axis]));
    }
    return found;
}

bool box_is_corridor(const json_t *question) {
    aabb end = box_slide_path(question).end;
    bool before[2] = {false, false}, after[2] = {false, false};
    for (size_t i = 0; i < 2 * box_wall_count(question); i++) {
        size_t axis = i % 2;
        aabb wall = box_wall(question, i / 2);
        bool beside = aabb_overlap_on(end, wall, !axis);
        before[axis] |= beside && q_equal(wall.high[axis], end.low[axis]);
        after[axis] |= beside && q_equal(wall.low[axis], end.high[axis]);
    }
    return (before[0] && after[0]) || (before[1] && after[1]);
}

// Whether the second leg, if it were traced back to time 0, would run into a wall.
bool box_is_overhang(const json_t *question) {
    slide_path path = box_slide_path(question);
    if (path.count < 2)
        return false;
    motion back = path.legs[1].motion;
    exact t = path.legs[0].t;
    for (size_t axis = 0; axis < 2; axis++)
        back.move[axis] = q_mul(back.move[axis], q_div(t, q_sub(t, q_int(1))));
    bool found = false;
    for (size_t i = 0; i < box_wall_count(question); i++)
        found |= box_first_impact(back, box_wall(question, i)).t != NULL;
    return found;
}

bool box_is_crowd(const json_t *question) {
    return box_wall_count(question) > 8;
}

bool box_is_standing(const json_t *question) {
    motion moving = motion_read(question);
    return q_sign(moving.move[0]) == 0 && q_equal(moving.move[1], q_int(-1));
}
