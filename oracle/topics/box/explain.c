#include "oracle/geometry/format.h"
#include "oracle/topics/box/box.h"

static void explain_axis(motion moving, aabb wall, size_t axis, working *steps) {
    char name = axis ? 'y' : 'x';
    if (q_sign(moving.move[axis]) == 0) {
        working_step(steps, "", "in %c: no move, and they %s overlap", name,
                     aabb_overlap_on(moving.box, wall, axis) ? "always" : "never");
        return;
    }
    exact near = motion_level_with(moving, wall, axis, false);
    exact far = motion_level_with(moving, wall, axis, true);
    if (q_equal(near, far))
        working_step(steps, "", "in %c: neither has any size, so they never overlap",
                     name);
    else
        working_step(steps, "", "in %c: overlap for %s < t < %s", name,
                     q_text(q_min(near, far)), q_text(q_max(near, far)));
}

void box_explain_sweep(const json_t *question, working *steps) {
    static const char *const reasons[] = {
        "no t from 0 to 1 suits both", "one axis begins to overlap last",
        "both begin to overlap at once", "both overlap at t = 0"};
    motion moving = motion_read(question);
    aabb wall = box_wall(question, 0);
    explain_axis(moving, wall, 0, steps);
    explain_axis(moving, wall, 1, steps);
    impact found = box_first_impact(moving, wall);
    working_step(steps, found.t ? "hit" : "hit,t,normal", "%s: hit = %s",
                 reasons[found.kind], box_hit_names[found.kind]);
    if (!found.t)
        return;
    working_step(steps, "t", "the later beginning: t = %s", q_text(found.t));
    working_step(steps, "normal", "against the move: normal = [%d,%d]", found.normal[0],
                 found.normal[1]);
}

static void explain_ignored(const json_t *question, working *steps) {
    aabb start = motion_read(question).box;
    size_t count = 0, first = 0;
    for (size_t i = 0; i < box_wall_count(question); i++) {
        size_t mark = exact_mark();
        if (aabb_collide(start, box_wall(question, i)) && count++ == 0)
            first = i;
        exact_release(mark);
    }
    if (count == 1)
        working_step(steps, "", "the box starts inside wall %zu, so that is ignored",
                     first);
    else if (count)
        working_step(steps, "", "the box starts inside %zu walls, which are ignored",
                     count);
}

void box_explain_slide(const json_t *question, working *steps) {
    explain_ignored(question, steps);
    slide_path path = box_slide_path(question);
    aabb start = motion_read(question).box;
    exact t = q_int(0);
    for (const slide_leg *leg = path.legs; leg < path.legs + path.count; leg++) {
        t = q_add(t, q_mul(leg->t, q_sub(q_int(1), t)));
        for (size_t axis = 0; axis < 2; axis++)
            if (leg->stops[axis] != NO_WALL)
                working_step(steps, axis ? "moved.1,stops.1" : "moved.0,stops.0",
                             "at t = %s, %s of wall %lld stops %c after %s",
                             phrase_number(t).text,
                             leg->on_corner ? "a corner" : "a face", leg->stops[axis],
                             axis ? 'y' : 'x',
                             q_text(q_sub(path.end.low[axis], start.low[axis])));
    }
    for (size_t axis = 0; axis < 2; axis++)
        if (path.stops[axis] == NO_WALL)
            working_step(steps, axis ? "moved.1,stops.1" : "moved.0,stops.0",
                         "nothing stops %c, which moves the whole %s", axis ? 'y' : 'x',
                         q_text(motion_read(question).move[axis]));
}
