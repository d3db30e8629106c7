// An answer is right if the way up to it is clear and the least step more is blocked.
// Neither test finds a time: the first looks for a separating axis, and the second
// nudges the box.
#include "oracle/geometry/vector.h"
#include "oracle/topics/box/box.h"

// Whether the box collides with the wall at no time from 0 to `t`. Its displacement
// runs along a segment, which must miss the open rectangle of those that collide. If
// it does, x, y or the segment's own normal separates them.
static bool way_is_clear(motion moving, exact t, aabb wall) {
    exact way[2], least[2], most[2];
    for (size_t axis = 0; axis < 2; axis++) {
        way[axis] = q_mul(t, moving.move[axis]);
        least[axis] = q_sub(wall.low[axis], moving.box.high[axis]);
        most[axis] = q_sub(wall.high[axis], moving.box.low[axis]);
        if (q_equal(least[axis], most[axis]) ||
            q_at_most(q_max(way[axis], q_int(0)), least[axis]) ||
            q_at_most(most[axis], q_min(way[axis], q_int(0))))
            return true;
    }
    bool left = false, right = false;
    for (size_t i = 0; i < 4; i++) {
        vector corner = {i % 2 ? least[0] : most[0], i / 2 ? least[1] : most[1]};
        int side = q_sign(v_cross((vector){way[0], way[1]}, corner));
        left |= side > 0;
        right |= side < 0;
    }
    return left != right;
}

// Whether a nudge onwards, along the chosen axes, makes them collide. Every side is a
// whole multiple of `unit`, so half of that jumps over nothing.
static bool blocks(motion moving, exact t, bool on_x, bool on_y, aabb wall) {
    motion nudge = {
        motion_at(moving, t),
        {q_int(on_x * q_sign(moving.move[0])), q_int(on_y * q_sign(moving.move[1]))}};
    fmpq *unit = exact_new();
    fmpq_one(unit);
    for (size_t axis = 0; axis < 2; axis++) {
        exact sides[] = {nudge.box.low[axis], nudge.box.high[axis], wall.low[axis],
                         wall.high[axis]};
        for (size_t i = 0; i < COUNT_OF(sides); i++)
            fmpq_gcd(unit, unit, sides[i]);
    }
    return aabb_collide(motion_at(nudge, q_div(unit, q_int(2))), wall);
}

void box_certify_impact(motion moving, aabb wall, impact found) {
    certify(way_is_clear(moving, found.t ? found.t : q_int(1), wall) ==
                (found.kind != HIT_INSIDE),
            "the way is clear up to the hit");
    if (!found.t) {
        certify(way_is_clear(moving, q_int(0), wall) == (found.kind == HIT_NONE),
                "the box starts inside just if the answer says so");
        return;
    }
    certify(q_sign(found.t) >= 0 && q_less(found.t, q_int(1)) &&
                blocks(moving, found.t, true, true, wall),
            "they collide just after the hit");
    for (size_t axis = 0; axis < 2; axis++) {
        bool needed = !blocks(moving, found.t, axis != 0, axis != 1, wall);
        certify(found.normal[axis] == -needed * q_sign(moving.move[axis]),
                "the normal opposes each part of the move that the collision needs");
    }
}

static void certify_leg(const json_t *question, const slide_leg *leg) {
    aabb start = motion_read(question).box;
    json_int_t lowest[3] = {NO_WALL, NO_WALL, NO_WALL}; // blocks x, y, both together
    bool ends_early = q_less(leg->t, q_int(1));
    for (size_t i = box_wall_count(question); i-- > 0;) {
        size_t mark = exact_mark();
        aabb wall = box_wall(question, i);
        if (!aabb_collide(start, wall) && !way_is_clear(leg->motion, q_int(1), wall)) {
            certify(way_is_clear(leg->motion, leg->t, wall),
                    "the box slides through no wall");
            for (size_t way = 0; way < 3; way++)
                if (blocks(leg->motion, leg->t, way != 1, way != 0, wall))
                    lowest[way] = (json_int_t)i;
        }
        exact_release(mark);
    }
    if (lowest[0] == NO_WALL && lowest[1] == NO_WALL)
        lowest[1] = lowest[2];
    certify(lowest[0] == leg->stops[0] && lowest[1] == leg->stops[1],
            "each stop names the lowest wall that blocks its axis");
    certify(ends_early == (lowest[0] != NO_WALL || lowest[1] != NO_WALL),
            "only a wall ends a leg early");
}

void box_certify_path(const json_t *question, const slide_path *path) {
    for (size_t i = 0; i < path->count; i++)
        certify_leg(question, &path->legs[i]);
    aabb whole = motion_at(motion_read(question), q_int(1));
    for (size_t axis = 0; axis < 2; axis++)
        certify(q_is_whole(path->end.low[axis]) &&
                    q_equal(path->end.low[axis], whole.low[axis]) ==
                        (path->stops[axis] == NO_WALL),
                "an axis goes all the way or stops at a whole number");
}
