// The definitions: where a moving box is, and what it is to collide.
#include "oracle/topics/box/box.h"

aabb aabb_read(const json_t *rect) {
    return (aabb){{q_item(rect, 0), q_item(rect, 1)},
                  {q_item(rect, 2), q_item(rect, 3)}};
}

bool aabb_overlap_on(aabb a, aabb b, size_t axis) {
    return q_less(a.low[axis], b.high[axis]) && q_less(b.low[axis], a.high[axis]);
}

bool aabb_collide(aabb a, aabb b) {
    return aabb_overlap_on(a, b, 0) && aabb_overlap_on(a, b, 1);
}

bool aabb_meet(aabb a, aabb b) {
    return q_at_most(a.low[0], b.high[0]) && q_at_most(b.low[0], a.high[0]) &&
           q_at_most(a.low[1], b.high[1]) && q_at_most(b.low[1], a.high[1]);
}

motion motion_read(const json_t *question) {
    const json_t *move = json_object_get(question, "move");
    return (motion){aabb_read(json_object_get(question, "box")),
                    {q_item(move, 0), q_item(move, 1)}};
}

aabb motion_at(motion moving, exact t) {
    aabb box = moving.box;
    for (size_t axis = 0; axis < 2; axis++) {
        exact way = q_mul(t, moving.move[axis]);
        box.low[axis] = q_add(box.low[axis], way);
        box.high[axis] = q_add(box.high[axis], way);
    }
    return box;
}

exact motion_level_with(motion moving, aabb wall, size_t axis, bool far) {
    exact gap = far ? q_sub(wall.high[axis], moving.box.low[axis])
                    : q_sub(wall.low[axis], moving.box.high[axis]);
    return q_div(gap, moving.move[axis]);
}

size_t box_wall_count(const json_t *question) {
    const json_t *walls = json_object_get(question, "walls");
    return walls ? json_array_size(walls) : 1;
}

const json_t *box_wall_at(const json_t *question, size_t index) {
    const json_t *walls = json_object_get(question, "walls");
    return walls ? json_array_get(walls, index) : json_object_get(question, "wall");
}

aabb box_wall(const json_t *question, size_t index) {
    return aabb_read(box_wall_at(question, index));
}
