#include "oracle/topics/tile/tile.h"

static json_t *question_of(int64_t pixel, int64_t size) {
    return json_pack("{sIsI}", "pixel", (json_int_t)pixel, "size", (json_int_t)size);
}

// A pixel on one side of zero, either first in its tile or not.
static json_t *placed(rng *rng, int64_t side, bool first) {
    int64_t reach = rng_bound(rng);
    int64_t widest = rng_bool(rng) && reach > 128 ? 64 : reach / 2;
    int64_t size = rng_between(rng, first ? 1 : 2, widest);
    int64_t pixel = size * rng_between(rng, 1, reach / size);
    if (!first)
        pixel -= rng->index % 3 == 0   ? 1
                 : rng->index % 3 == 1 ? size - 1
                                       : rng_between(rng, 1, size - 1);
    return question_of(side * pixel, size);
}

static bool is_placed(const json_t *question, int side, bool first) {
    exact tiles = q_div(q_field(question, "pixel"), q_field(question, "size"));
    return q_sign(tiles) == side && q_is_whole(tiles) == first;
}

static int64_t largest(const rng *rng) {
    return rng->limit < INT32_MAX ? rng->limit : INT32_MAX;
}

// The first cases of a class take its largest numbers, so that every seed has them.
static json_t *make_positive(rng *rng) {
    if (rng->index < 2)
        return question_of(largest(rng) - (int64_t)rng->index,
                           largest(rng) - 1 + (int64_t)rng->index);
    return placed(rng, 1, false);
}

static bool is_positive(const json_t *question) {
    return is_placed(question, 1, false);
}

static json_t *make_positive_edge(rng *rng) {
    if (rng->index < 2)
        return question_of(largest(rng), rng->index ? largest(rng) : 1);
    return placed(rng, 1, true);
}

static bool is_positive_edge(const json_t *question) {
    return is_placed(question, 1, true);
}

static json_t *make_zero(rng *rng) {
    return question_of(0, rng_between(rng, 1, rng_bound(rng)));
}

static bool is_zero(const json_t *question) {
    return is_placed(question, 0, true);
}

static json_t *make_negative(rng *rng) {
    if (rng->index < 2)
        return question_of(rng->index ? -1 : -largest(rng), largest(rng) - !rng->index);
    return placed(rng, -1, false);
}

static bool is_negative(const json_t *question) {
    return is_placed(question, -1, false);
}

static json_t *make_negative_edge(rng *rng) {
    if (rng->index < 2)
        return question_of(-largest(rng), rng->index ? largest(rng) : 1);
    return placed(rng, -1, true);
}

static bool is_negative_edge(const json_t *question) {
    return is_placed(question, -1, true);
}

static json_t *make_random(rng *rng) {
    int64_t reach = rng_bound(rng);
    int64_t pixel = rng_between(rng, -reach, reach);
    return question_of(pixel, rng_between(rng, 1, reach));
}

static json_t *make_extreme(rng *rng) {
    int64_t inset = rng->index < 6 ? 0 : rng_between(rng, 0, 3);
    int64_t pixel = rng->index % 2 ? INT32_MAX - inset : INT32_MIN + inset;
    switch (rng->index % 3) {
    case 0:
        return question_of(pixel, rng_between(rng, 1, 3));
    case 1:
        return question_of(pixel, INT32_MAX - rng_between(rng, 0, 3));
    default:
        return question_of(pixel, rng_between(rng, 1, rng_bound(rng)));
    }
}

static bool is_extreme(const json_t *question) {
    int64_t pixel = tile_field(question, "pixel");
    return pixel <= INT32_MIN + 3 || pixel >= INT32_MAX - 3;
}

const case_class tile_classes[] = {
    {"positive", "Right of zero, and not first in its tile.", make_positive,
     is_positive, 0},
    {"positive-edge", "The first pixel of a tile right of zero.", make_positive_edge,
     is_positive_edge, 0},
    {"zero", "Pixel 0.", make_zero, is_zero, 0},
    {"negative", "Left of zero, and not first in its tile.", make_negative, is_negative,
     0},
    {"negative-edge", "The first pixel of a tile left of zero.", make_negative_edge,
     is_negative_edge, 0},
    {"random", "Any pixel and any size.", make_random, NULL, 0},
    {"extreme", "A pixel at an end of int32_t.", make_extreme, is_extreme, NO_LIMIT},
    {0},
};
