// The library intersects two intervals of time. The oracle looks instead: whether two
// boxes collide can change only at a moment when two sides are level, so it puts the
// box down halfway between each such moment and the next, and applies the definition.
#include "oracle/topics/box/box.h"

const char *const box_hit_names[] = {"none", "face", "corner", "inside"};

// The first moment after `t` at which two sides are level, or 1.
static exact next_moment(motion moving, aabb wall, exact t) {
    exact next = q_int(1);
    for (size_t i = 0; i < 4; i++) {
        if (q_sign(moving.move[i / 2]) == 0)
            continue;
        exact level = motion_level_with(moving, wall, i / 2, i % 2);
        if (q_less(t, level))
            next = q_min(next, level);
    }
    return next;
}

// The normal points back along each axis on which they do not overlap yet.
static impact impact_at(motion moving, aabb wall, exact t) {
    impact found = {.t = t};
    for (size_t axis = 0; axis < 2; axis++)
        if (!aabb_overlap_on(motion_at(moving, t), wall, axis))
            found.normal[axis] = -q_sign(moving.move[axis]);
    found.kind = found.normal[0] && found.normal[1] ? HIT_CORNER : HIT_FACE;
    return found;
}

impact box_first_impact(motion moving, aabb wall) {
    if (aabb_collide(moving.box, wall))
        return (impact){.kind = HIT_INSIDE};
    for (exact t = q_int(0); q_less(t, q_int(1));) {
        exact next = next_moment(moving, wall, t);
        if (aabb_collide(motion_at(moving, q_div(q_add(t, next), q_int(2))), wall))
            return impact_at(moving, wall, t);
        t = next;
    }
    return (impact){.kind = HIT_NONE};
}

json_t *box_solve_sweep(const json_t *question) {
    motion moving = motion_read(question);
    impact found = box_first_impact(moving, box_wall(question, 0));
    box_certify_impact(moving, box_wall(question, 0), found);
    const char *hit = box_hit_names[found.kind];
    if (!found.t)
        return json_pack("{sssnsn}", "hit", hit, "t", "normal");
    return json_pack("{sssos[ii]}", "hit", hit, "t", q_json(found.t), "normal",
                     found.normal[0], found.normal[1]);
}
