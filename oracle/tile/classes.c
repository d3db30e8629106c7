#include "oracle/tile/tile.h"

static json_t *question_of(int64_t pixel, int64_t size) {
    return json_pack("{sIsI}", "pixel", (json_int_t)pixel, "size", (json_int_t)size);
}

// A pixel on one side of zero, either first in its tile or not.
static json_t *placed(dice *dice, int64_t side, bool first) {
    int64_t reach = dice_reach(dice);
    int64_t widest = dice_flip(dice) && reach > 128 ? 64 : reach / 2;
    int64_t size = dice_between(dice, first ? 1 : 2, widest);
    int64_t pixel = size * dice_between(dice, 1, reach / size);
    if (!first)
        pixel -= dice->index % 3 == 0   ? 1
                 : dice->index % 3 == 1 ? size - 1
                                        : dice_between(dice, 1, size - 1);
    return question_of(side * pixel, size);
}

static bool is_placed(const json_t *question, int side, bool first) {
    exact tiles = q_div(q_field(question, "pixel"), q_field(question, "size"));
    return q_sign(tiles) == side && q_is_whole(tiles) == first;
}

static json_t *make_positive(dice *dice) {
    return placed(dice, 1, false);
}

static bool is_positive(const json_t *question) {
    return is_placed(question, 1, false);
}

static json_t *make_positive_edge(dice *dice) {
    return placed(dice, 1, true);
}

static bool is_positive_edge(const json_t *question) {
    return is_placed(question, 1, true);
}

static json_t *make_zero(dice *dice) {
    return question_of(0, dice_between(dice, 1, dice_reach(dice)));
}

static bool is_zero(const json_t *question) {
    return is_placed(question, 0, true);
}

static json_t *make_negative(dice *dice) {
    return placed(dice, -1, false);
}

static bool is_negative(const json_t *question) {
    return is_placed(question, -1, false);
}

static json_t *make_negative_edge(dice *dice) {
    return placed(dice, -1, true);
}

static bool is_negative_edge(const json_t *question) {
    return is_placed(question, -1, true);
}

static json_t *make_random(dice *dice) {
    int64_t reach = dice_reach(dice);
    int64_t pixel = dice_between(dice, -reach, reach);
    return question_of(pixel, dice_between(dice, 1, reach));
}

static json_t *make_extreme(dice *dice) {
    int64_t inset = dice->index < 6 ? 0 : dice_between(dice, 0, 3);
    int64_t pixel = dice->index % 2 ? INT32_MAX - inset : INT32_MIN + inset;
    switch (dice->index % 3) {
    case 0:
        return question_of(pixel, dice_between(dice, 1, 3));
    case 1:
        return question_of(pixel, INT32_MAX - dice_between(dice, 0, 3));
    default:
        return question_of(pixel, dice_between(dice, 1, dice_reach(dice)));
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
