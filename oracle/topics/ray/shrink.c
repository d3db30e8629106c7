// Changing one number moves a ray off its corner or its line. These moves keep it
// there.
#include "oracle/topics/ray/ray.h"

static void offer(const json_t *question, ivec from, ivec to, int64_t size,
                  json_t *candidates) {
    json_t *candidate = json_deep_copy(question);
    json_object_update_new(candidate, ray_question(from, to, size));
    json_array_append_new(candidates, candidate);
}

// The same place on a grid of another size, as nearly as may be, and still on a line if
// and only if it was.
static int64_t rescaled(exact in_tiles, int64_t size) {
    int64_t pixel = q_to_int(q_floor(q_mul(in_tiles, q_int(size))));
    return pixel + (size > 1 && pixel % size == 0 && !q_is_whole(in_tiles));
}

static void offer_rescaled(const json_t *question, vector from, vector to, int64_t size,
                           json_t *candidates) {
    vector home = {q_floor(q_min(from.x, to.x)), q_floor(q_min(from.y, to.y))};
    for (int pass = 0; pass < 2; pass++) {
        offer(question, (ivec){rescaled(from.x, size), rescaled(from.y, size)},
              (ivec){rescaled(to.x, size), rescaled(to.y, size)}, size, candidates);
        from = v_sub(from, home);
        to = v_sub(to, home);
    }
}

void ray_shrink(const json_t *question, json_t *candidates) {
    ray line = ray_read(question);
    vector to = ray_at(line, q_int(1)), middle = ray_at(line, q_ratio(1, 2));
    int64_t size = q_to_int(line.size);
    const int64_t sizes[] = {2, 3, 4, 10, size / 2 + 1, size};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        offer_rescaled(question, line.from, to, sizes[i], candidates);
        offer_rescaled(question, line.from, middle, sizes[i], candidates);
        offer_rescaled(question, middle, to, sizes[i], candidates);
    }
    // The shortest rays that go the same way through a corner, from it and to it.
    ivec way = {q_sign(line.run.x), q_sign(line.run.y)}, corner = {2, 2};
    ivec before = ivec_add(corner, ivec_scale(-1, way)), after = ivec_add(corner, way);
    offer(question, before, after, 2, candidates);
    offer(question, corner, after, 2, candidates);
    offer(question, before, corner, 2, candidates);
}
