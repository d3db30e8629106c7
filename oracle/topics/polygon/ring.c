#include "oracle/topics/polygon/ring.h"

#include <stdlib.h>

#include "oracle/topics/polygon/polygon.h"

json_t *polygon_question(const ivec *vertices, size_t count, ivec point) {
    return json_pack("{soso}", "polygon", ivecs_json(vertices, count), "point",
                     ivec_json(point));
}

void ring_add(ring *made, ivec vertex) {
    made->at[made->count++] = vertex;
}

static int by_angle(const void *a, const void *b) {
    return q_sign(v_cross(ivec_exact(*(const ivec *)b), ivec_exact(*(const ivec *)a)));
}

static void add_quadrant(rng *rng, ring *made, int64_t radius, size_t most, int turns) {
    size_t first = made->count;
    for (size_t left = most - rng_below(rng, most / 2 + 1); left > 0; left--) {
        ivec next;
        next.x = rng_between(rng, 1, radius);
        next.y = rng_between(rng, 1, radius);
        for (int i = 0; i < turns; i++)
            next = ivec_perpendicular(next);
        bool new_angle = true;
        for (size_t i = first; i < made->count; i++)
            new_angle &= by_angle(&next, &made->at[i]) != 0;
        if (new_angle)
            ring_add(made, next);
    }
    qsort(made->at + first, made->count - first, sizeof(ivec), by_angle);
}

void ring_add_star(rng *rng, ring *made, int64_t radius, size_t most) {
    for (int turns = 0; turns < 4; turns++)
        add_quadrant(rng, made, radius, most, turns);
}

ivec ring_add_shape(rng *rng, ring *made, const ivec *shape, size_t count) {
    frame halves = {ivec_random_nonzero(rng, made->reach / 8), 4};
    for (size_t i = 0; i < count; i++)
        ring_add(made, frame_at(halves, 2 * shape[i].x, 2 * shape[i].y));
    ivec point = ivec_random(rng, 3);
    return frame_at(halves, point.x, point.y);
}

// Mirrors the x of each point or not, and moves them all as one.
static void scatter_x(rng *rng, ivec *points, size_t count, int64_t reach,
                      bool mirror) {
    int64_t room_below = 2 * reach, room_above = 2 * reach;
    for (size_t i = 0; i < count; i++) {
        int64_t x = points[i].x = mirror ? -points[i].x : points[i].x;
        room_below = reach + x < room_below ? reach + x : room_below;
        room_above = reach - x < room_above ? reach - x : room_above;
    }
    int64_t shift = rng_between(rng, -room_below, room_above);
    for (size_t i = 0; i < count; i++)
        points[i] = (ivec){points[i].y, points[i].x + shift};
}

json_t *ring_finish(rng *rng, ring *made, ivec point, ring_way way) {
    size_t count = made->count, start = rng_below(rng, count);
    made->at[count] = point;
    // Each pass exchanges the axes, so two do both and put them back.
    scatter_x(rng, made->at, count + 1, made->reach, rng->index & 1);
    scatter_x(rng, made->at, count + 1, made->reach, rng->index & 2);
    bool clockwise = way == EITHER_WAY ? rng->index & 4 : way == CLOCKWISE;
    bool mirrored = (rng->index ^ rng->index >> 1) & 1,
         reversed = clockwise != mirrored;
    ivec ordered[RING_MOST];
    for (size_t i = 0; i < count; i++)
        ordered[i] = made->at[(start + (reversed ? count - i : i)) % count];
    return polygon_question(ordered, count, made->at[count]);
}
