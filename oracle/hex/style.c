// What the generators of cells and of maps have in common.
#include "oracle/hex/ops.h"

static void set_fraction(json_t *question, const char *name, int64_t top,
                         int64_t bottom) {
    json_object_set_new(question, name,
                        json_sprintf("%lld/%lld", (long long)top, (long long)bottom));
}

void hex_roll_style(dice *dice, json_t *question) {
    if (dice_below(dice, 4) != 0) {
        int64_t reach = dice_reach(dice), bottom = dice_between(dice, 2, reach);
        int64_t top = dice_between(dice, 1, bottom - 1);
        int64_t sign = dice_below(dice, 8) == 0 ? -1 : 1;
        set_fraction(question, "solid", sign * top, sign * bottom);
    }
    if (dice_below(dice, 4) != 0) {
        int64_t reach = dice_reach(dice), bottom = dice_between(dice, 1, reach);
        set_fraction(question, "depth", dice_between(dice, 1, reach), bottom);
    }
}

void hex_roll_extreme_style(dice *dice, json_t *question) {
    int64_t bottom = INT32_MAX - dice_between(dice, 0, 9);
    int64_t small = dice_between(dice, 1, 9);
    if (dice_flip(dice))
        set_fraction(question, "solid", dice_flip(dice) ? small : bottom - small,
                     bottom);
    else
        set_fraction(question, "solid", -bottom, INT32_MIN);
    if (dice_flip(dice))
        set_fraction(question, "depth", INT32_MIN, dice_flip(dice) ? -1 : -bottom);
    else
        set_fraction(question, "depth", small, bottom);
}

int64_t hex_roll_int32_end(dice *dice) {
    int64_t inset = dice_flip(dice) ? 0 : dice_between(dice, 0, 9);
    return dice_flip(dice) ? INT32_MIN + inset : INT32_MAX - inset;
}

bool hex_is_near_int32_end(const json_t *integer) {
    return json_integer_value(integer) <= INT32_MIN + 9 ||
           json_integer_value(integer) >= INT32_MAX - 9;
}

bool hex_is_full_solid(const json_t *question) {
    return q_equal(hex_cell_read(question).solid, q_int(1));
}
