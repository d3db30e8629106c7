// The library keeps one clock and whole positions. The oracle carries the box to where
// it stops, fraction or not, and starts afresh with the move that is left.
#include "oracle/topics/box/box.h"

static slide_leg first_leg(const json_t *question, motion moving) {
    aabb start = motion_read(question).box;
    fmpq *earliest = exact_new();
    fmpq_one(earliest);
    json_int_t lowest[3] = {NO_WALL, NO_WALL, NO_WALL}; // an x face, a y face, a corner
    for (size_t i = 0; i < box_wall_count(question); i++) {
        size_t mark = exact_mark();
        aabb wall = box_wall(question, i);
        impact found = box_first_impact(moving, wall);
        if (found.t && q_at_most(found.t, earliest) && !aabb_collide(start, wall)) {
            if (q_less(found.t, earliest))
                lowest[0] = lowest[1] = lowest[2] = NO_WALL;
            fmpq_set(earliest, found.t);
            size_t kind = found.kind == HIT_CORNER ? 2 : found.normal[1] != 0;
            if (lowest[kind] == NO_WALL)
                lowest[kind] = (json_int_t)i;
        }
        exact_release(mark);
    }
    if (lowest[0] == NO_WALL && lowest[1] == NO_WALL)
        return (slide_leg){
            moving, earliest, {NO_WALL, lowest[2]}, lowest[2] != NO_WALL};
    return (slide_leg){moving, earliest, {lowest[0], lowest[1]}, false};
}

slide_path box_slide_path(const json_t *question) {
    slide_path path = {.stops = {NO_WALL, NO_WALL}};
    motion rest = motion_read(question);
    while (q_sign(rest.move[0]) || q_sign(rest.move[1])) {
        certify(path.count < COUNT_OF(path.legs), "a slide has at most two legs");
        slide_leg leg = path.legs[path.count++] = first_leg(question, rest);
        rest.box = motion_at(rest, leg.t);
        for (size_t axis = 0; axis < 2; axis++) {
            bool stopped = leg.stops[axis] != NO_WALL;
            exact share = stopped ? q_int(0) : q_sub(q_int(1), leg.t);
            rest.move[axis] = q_mul(share, rest.move[axis]);
            if (stopped)
                path.stops[axis] = leg.stops[axis];
        }
    }
    path.end = rest.box;
    return path;
}

json_t *box_solve_slide(const json_t *question) {
    slide_path path = box_slide_path(question);
    box_certify_path(question, &path);
    aabb start = motion_read(question).box;
    json_t *moved = json_array(), *stops = json_array();
    for (size_t axis = 0; axis < 2; axis++) {
        exact way = q_sub(path.end.low[axis], start.low[axis]);
        json_int_t stop = path.stops[axis];
        json_array_append_new(moved, json_integer(q_to_int(way)));
        json_array_append_new(stops,
                              stop == NO_WALL ? json_null() : json_integer(stop));
    }
    return json_pack("{soso}", "moved", moved, "stops", stops);
}
