#include "oracle/topics/ray/generate.h"

#include "oracle/geometry/farey.h"
#include "oracle/topics/ray/ray.h"

// Both ends are drawn within `radius` of the origin, and end up within `reach` of it.
typedef struct {
    int64_t size, radius, reach;
} scene;

json_t *ray_question(ivec from, ivec to, int64_t size) {
    return json_pack("{sososI}", "from", ivec_json(from), "to", ivec_json(to), "size",
                     (json_int_t)size);
}

static scene scene_random(rng *rng) {
    int64_t reach = rng_bound(rng);
    int64_t size = rng_between(rng, 2, reach > 50 && rng_bool(rng) ? 16 : reach / 2);
    return (scene){size, 4 * size < reach ? 4 * size : reach, reach};
}

static json_t *moved(rng *rng, scene on, ivec from, ivec to) {
    ivec shift =
        ivec_scale(on.size, ivec_random(rng, (on.reach - on.radius) / on.size));
    return ray_question(ivec_add(from, shift), ivec_add(to, shift), on.size);
}

// The case's index picks one of the eight ways to mirror and transpose.
static ivec turned(const rng *rng, ivec at) {
    at = (ivec){rng->index & 1 ? -at.x : at.x, rng->index & 2 ? -at.y : at.y};
    return rng->index & 4 ? (ivec){at.y, at.x} : at;
}

static json_t *placed(rng *rng, scene on, ivec from, ivec to) {
    return moved(rng, on, turned(rng, from), turned(rng, to));
}

// Every fourth keeps clear of the tile's sides.
json_t *ray_make_one_tile(rng *rng) {
    scene on = scene_random(rng);
    bool clear = rng->index % 4 == 1;
    int64_t at[4];
    for (size_t i = 0; i < 4; i++)
        at[i] = clear || rng_below(rng, 3) ? rng_between(rng, clear, on.size - 1) : 0;
    ivec from = {at[0], at[1]};
    return moved(rng, on, from, rng->index % 3 ? (ivec){at[2], at[3]} : from);
}

static json_t *along_an_axis(rng *rng, bool upright, bool on_line) {
    scene on = scene_random(rng);
    int64_t across = on_line ? 0 : rng_between(rng, 1, on.size - 1);
    int64_t ends[2];
    ends[0] = rng_between(rng, -on.radius, -1);
    ends[1] = rng_below(rng, 3) ? rng_between(rng, 1, on.radius) : on.size;
    int64_t from = ends[rng->index % 2], to = ends[1 - rng->index % 2];
    return upright ? moved(rng, on, (ivec){across, from}, (ivec){across, to})
                   : moved(rng, on, (ivec){from, across}, (ivec){to, across});
}

json_t *ray_make_level(rng *rng) {
    return along_an_axis(rng, false, false);
}

json_t *ray_make_upright(rng *rng) {
    return along_an_axis(rng, true, false);
}

json_t *ray_make_on_line(rng *rng) {
    return along_an_axis(rng, rng->index & 2, true);
}

// Gentle slopes meet many corners, and the rest perhaps only the one at the origin.
json_t *ray_make_corner(rng *rng) {
    scene on = scene_random(rng);
    int64_t most = rng_bool(rng) ? 3 : on.radius;
    ivec way;
    way.x = rng_between(rng, 1, most);
    way.y = rng_between(rng, 1, way.x);
    int64_t back = rng_between(rng, 1, on.radius / way.x);
    int64_t ahead = rng_between(rng, 1, on.radius / way.x);
    return placed(rng, on, ivec_scale(-back, way), ivec_scale(ahead, way));
}

static json_t *past_corner(rng *rng, scene on) {
    ivec pair[2];
    farey_pair(rng, on.radius, pair);
    return placed(rng, on, ivec_scale(-1, pair[0]), pair[1]);
}

json_t *ray_make_near_corner(rng *rng) {
    return past_corner(rng, scene_random(rng));
}

json_t *ray_make_ends_on_line(rng *rng) {
    scene on = scene_random(rng);
    ivec on_line = {0, rng_bool(rng) ? 0 : rng_between(rng, -on.radius, on.radius)};
    ivec other = ivec_random(rng, on.radius);
    if (rng_below(rng, 4) == 0) // every point is then a corner
        return placed(rng, (scene){1, 4, on.reach}, (ivec){0, 0}, ivec_random(rng, 4));
    return rng->index & 8 ? placed(rng, on, on_line, other)
                          : placed(rng, on, other, on_line);
}

json_t *ray_make_negative(rng *rng) {
    scene on = scene_random(rng);
    ivec ends[2];
    ends[0].x = rng_between(rng, -on.radius, -1);
    ends[0].y = rng_between(rng, -on.radius, -1);
    ends[1] = ivec_random(rng, on.radius);
    return ray_question(ends[rng->index % 2], ends[1 - rng->index % 2], on.size);
}

// Half of them end on a corner, which is where drift has had longest to grow.
json_t *ray_make_long(rng *rng) {
    int64_t size = rng_between(rng, 1, 10), half = RAY_LONG / 2 * size;
    ivec from = ivec_random(rng, size), to;
    to.x = rng_between(rng, (RAY_SHORT + 2) * size, half - size);
    to.y = rng_between(rng, 0, to.x);
    if (rng_bool(rng))
        to = (ivec){to.x - to.x % size, to.y - to.y % size};
    return placed(rng, (scene){size, half, half}, from, to);
}

static ivec inset(rng *rng, ivec corner, int64_t most) {
    int64_t x = rng_between(rng, 0, most);
    int64_t y = rng_between(rng, 0, most);
    return (ivec){corner.x + (corner.x < 0 ? x : -x),
                  corner.y + (corner.y < 0 ? y : -y)};
}

json_t *ray_make_extreme(rng *rng) {
    scene whole = {rng_between(rng, 1 << 28, 1 << 30), INT32_MAX, INT32_MAX};
    size_t kind = rng->index % 5;
    if (kind < 2)
        return past_corner(rng, whole);
    if (kind == 2) {
        ivec end;
        end.x = rng_between(rng, (1 << 30) + 1, INT32_MAX);
        end.y = rng_between(rng, 1, end.x);
        return placed(rng, whole, ivec_scale(-1, end), end);
    }
    ivec corner = {rng->index & 1 ? INT32_MIN : INT32_MAX,
                   rng->index & 2 ? INT32_MIN : INT32_MAX};
    if (kind == 3) {
        int64_t size = rng->index & 4 ? INT32_MAX : whole.size;
        ivec opposite = inset(rng, (ivec){-1 - corner.x, -1 - corner.y}, 2);
        // One short of the widest tile's width is the greatest offset there is.
        opposite.x = rng->index & 8 && opposite.x > 0 ? INT32_MAX - 1 : opposite.x;
        return rng->index & 8 ? ray_question(opposite, corner, size)
                              : ray_question(corner, opposite, size);
    }
    ivec near = inset(rng, corner, 9);
    int64_t size = rng->index & 4 ? rng_between(rng, 2, 7) : 1;
    return rng_bool(rng) ? ray_question(corner, near, size)
                         : ray_question(near, corner, size);
}

json_t *ray_make_random(rng *rng) {
    scene on = scene_random(rng);
    ivec from = ivec_random(rng, on.radius);
    return moved(rng, on, from, ivec_random(rng, on.radius));
}

typedef json_t *maker(rng *rng);

json_t *ray_make_touching(rng *rng) {
    static maker *const makers[] = {ray_make_corner,       ray_make_on_line,
                                    ray_make_ends_on_line, ray_make_one_tile,
                                    ray_make_upright,      ray_make_near_corner,
                                    ray_make_extreme};
    size_t choices = COUNT_OF(makers) - (rng->limit != NO_LIMIT);
    json_t *question = makers[rng->index % choices](rng);
    json_object_set_new(question, "touching", json_true());
    return question;
}
