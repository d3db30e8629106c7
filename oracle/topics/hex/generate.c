// What the generators of cells and of maps have in common.
#include "oracle/topics/hex/ops.h"

static void set_fraction(json_t *question, const char *name, int64_t top,
                         int64_t bottom) {
    json_object_set_new(question, name,
                        json_sprintf("%lld/%lld", (long long)top, (long long)bottom));
}

void hex_random_style(rng *rng, json_t *question) {
    if (rng_below(rng, 4) != 0) {
        int64_t reach = rng_bound(rng), bottom = rng_between(rng, 2, reach);
        int64_t top = rng_between(rng, 1, bottom - 1);
        int64_t sign = rng_below(rng, 8) == 0 ? -1 : 1;
        set_fraction(question, "solid", sign * top, sign * bottom);
    }
    if (rng_below(rng, 4) != 0) {
        int64_t reach = rng_bound(rng), bottom = rng_between(rng, 1, reach);
        set_fraction(question, "depth", rng_between(rng, 1, reach), bottom);
    }
}

void hex_random_extreme_style(rng *rng, json_t *question) {
    int64_t bottom = INT32_MAX - rng_between(rng, 0, 9);
    int64_t small = rng_between(rng, 1, 9);
    if (rng_bool(rng))
        set_fraction(question, "solid", rng_bool(rng) ? small : bottom - small, bottom);
    else
        set_fraction(question, "solid", -bottom, INT32_MIN);
    if (rng_bool(rng))
        set_fraction(question, "depth", INT32_MIN, rng_bool(rng) ? -1 : -bottom);
    else
        set_fraction(question, "depth", small, bottom);
}

int64_t hex_random_int32_end(rng *rng) {
    int64_t inset = rng_bool(rng) ? 0 : rng_between(rng, 0, 9);
    return rng_bool(rng) ? INT32_MIN + inset : INT32_MAX - inset;
}

bool hex_is_near_int32_end(const json_t *integer) {
    return json_integer_value(integer) <= INT32_MIN + 9 ||
           json_integer_value(integer) >= INT32_MAX - 9;
}

bool hex_is_full_solid(const json_t *question) {
    return q_equal(hex_cell_read(question).solid, q_int(1));
}
