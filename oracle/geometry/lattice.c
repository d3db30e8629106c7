#include "oracle/geometry/lattice.h"

#include <stdlib.h>

ivec ivec_read(const json_t *pair) {
    return (ivec){json_integer_value(json_array_get(pair, 0)),
                  json_integer_value(json_array_get(pair, 1))};
}

json_t *ivec_json(ivec a) {
    return json_pack("[II]", (json_int_t)a.x, (json_int_t)a.y);
}

json_t *ivecs_json(const ivec *ivecs, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(list, ivec_json(ivecs[i]));
    return list;
}

ivec ivec_random(rng *rng, int64_t reach) {
    int64_t x = rng_between(rng, -reach, reach);
    int64_t y = rng_between(rng, -reach, reach);
    return (ivec){x, y};
}

ivec ivec_random_nonzero(rng *rng, int64_t reach) {
    ivec drawn = ivec_random(rng, reach);
    if (drawn.x == 0 && drawn.y == 0)
        drawn.x = 1;
    return drawn;
}

static int64_t random_near_an_end(rng *rng) {
    int64_t inset =
        rng_bool(rng) ? rng_between(rng, 0, 3) : rng_between(rng, 0, INT32_MAX / 16);
    return rng_bool(rng) ? INT32_MIN + inset : INT32_MAX - inset;
}

ivec ivec_random_extreme(rng *rng) {
    int64_t end = random_near_an_end(rng);
    int64_t other = rng_below(rng, 4) == 0 ? rng_between(rng, INT32_MIN, INT32_MAX)
                                           : random_near_an_end(rng);
    return rng_bool(rng) ? (ivec){end, other} : (ivec){other, end};
}

bool ivecs_are_extreme(const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        ivec at = ivec_read(json_array_get(list, i));
        if (llabs(at.x) > 1 << 30 || llabs(at.y) > 1 << 30)
            return true;
    }
    return false;
}

frame frame_random(rng *rng, int64_t reach) {
    int64_t widest = rng_below(rng, 3) == 0 ? reach / 2 : LEAST_LIMIT / 2;
    int64_t span = rng_between(rng, 2, widest);
    return (frame){ivec_random_nonzero(rng, reach / (2 * span)), span};
}

ivec frame_at(frame grid, int64_t along, int64_t across) {
    return ivec_add(ivec_scale(along, grid.unit),
                    ivec_scale(across, ivec_perpendicular(grid.unit)));
}

static void scatter_x(rng *rng, ivec *ivecs, size_t count, int64_t reach) {
    int64_t sign = rng_bool(rng) ? 1 : -1;
    int64_t least = reach;
    int64_t most = -reach;
    for (size_t i = 0; i < count; i++) {
        ivecs[i].x *= sign;
        least = ivecs[i].x < least ? ivecs[i].x : least;
        most = ivecs[i].x > most ? ivecs[i].x : most;
    }
    int64_t shift = rng_between(rng, -reach - least, reach - most);
    for (size_t i = 0; i < count; i++)
        ivecs[i].x += shift;
}

static void swap_axes(ivec *ivecs, size_t count) {
    for (size_t i = 0; i < count; i++)
        ivecs[i] = (ivec){ivecs[i].y, ivecs[i].x};
}

void ivecs_scatter(rng *rng, ivec *ivecs, size_t count, int64_t reach) {
    scatter_x(rng, ivecs, count, reach);
    swap_axes(ivecs, count);
    scatter_x(rng, ivecs, count, reach);
    if (rng_bool(rng))
        swap_axes(ivecs, count);
}
