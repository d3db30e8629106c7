// Moving and scaling a picture keeps its ties and touches, if nothing is rounded. So a
// case in floats is one in integers, spread over the whole mantissa and given an
// exponent.
#include "oracle/float/embed.h"

#include <math.h>

#include "oracle/float/width.h"

// Puts the middle of the case on the origin, and gives how far its numbers then reach.
static double centre(coordinates *all) {
    double low[AXIS_COUNT] = {0}, high[AXIS_COUNT] = {0}, reach = 1;
    bool seen[AXIS_COUNT] = {false};
    for (const coordinate *at = all->items; at < all->items + all->count; at++) {
        if (at->role == ROLE_DIRECTION)
            continue;
        double place = at->value + (at->role == ROLE_SIZE ? at[-2].value : 0);
        low[at->axis] = seen[at->axis] ? fmin(low[at->axis], place) : place;
        high[at->axis] = seen[at->axis] ? fmax(high[at->axis], place) : place;
        seen[at->axis] = true;
    }
    for (coordinate *at = all->items; at < all->items + all->count; at++) {
        at->value -= is_position(*at) ? floor((low[at->axis] + high[at->axis]) / 2) : 0;
        reach = fmax(reach, fabs(at->value));
        reach = fmax(reach, ceil((high[at->axis] - low[at->axis]) / 2));
    }
    return reach;
}

// From 2⁻¹² up to where a float has four binary places left, or to the limit itself.
static int top_exponent(rng *rng, int bits) {
    int allowed = ilogb((double)rng->limit);
    int most =
        allowed < float_precision(bits) - 4 ? allowed : float_precision(bits) - 4;
    switch (rng_below(rng, 8)) {
    case 0:
        return rng->limit == NO_LIMIT ? most : allowed;
    case 1:
        return (int)rng_between(rng, -12, 0);
    case 2:
    case 3:
        return (int)rng_between(rng, 0, most);
    default:
        return (int)rng_between(rng, 1, most < 10 ? most : 10);
    }
}

// Every step is on whole numbers below 2^precision, or by a power of two: so exact.
// Unless it is to be `far` from the origin, a case fills that range, so that even a
// difference of two coordinates must be rounded.
void embed_exactly(coordinates *all, rng *rng, int bits, bool far) {
    int64_t room = (INT64_C(1) << float_precision(bits)) - 2;
    int64_t reach = (int64_t)centre(all), most_factor = room / reach;
    most_factor >>= far ? rng_between(rng, 2, 12) : 0;
    int64_t factor =
        most_factor > 3 ? (rng_between(rng, most_factor / 2, most_factor) - 1) | 1 : 1;
    int64_t shift[AXIS_COUNT] = {0}, spare = room - factor * reach;
    for (size_t axis = AXIS_X; axis < AXIS_COUNT; axis++) {
        shift[axis] = rng_between(rng, far ? spare - spare / 4 : 0, spare);
        shift[axis] *= rng_bool(rng) ? 1 : -1;
    }
    int exponent = top_exponent(rng, bits) - float_precision(bits);
    for (coordinate *at = all->items; at < all->items + all->count; at++)
        at->value = ldexp((double)((int64_t)at->value * factor +
                                   (is_position(*at) ? shift[at->axis] : 0)),
                          exponent);
}

static bool has_an_equal(const coordinates *all, size_t i) {
    for (size_t j = 0; j < all->count; j++)
        if (j != i && all->items[j].axis == all->items[i].axis &&
            all->items[j].value == all->items[i].value)
            return true;
    return false;
}

// A coordinate that equals another is likely to be where something touches. Zero stays,
// since its neighbours are too small for a game to hold.
void embed_nudge(coordinates *all, rng *rng, int bits, float_class kind) {
    size_t chosen = all->count ? rng_below(rng, all->count) : 0;
    for (size_t i = 0; i < all->count && !has_an_equal(all, chosen); i++)
        chosen = (chosen + 1) % all->count;
    int64_t far = INT64_C(1) << (kind == NEAR_MISS ? rng_between(rng, 1, 16) : 0);
    for (size_t i = 0; i < all->count; i++) {
        int64_t steps = kind == JITTER  ? rng_between(rng, -1, 1)
                        : rng_bool(rng) ? far
                                        : -far;
        if ((kind == JITTER || i == chosen) && all->items[i].value != 0)
            all->items[i].value = float_step(bits, all->items[i].value, steps);
    }
    coordinates_mend(all);
}

void embed_as_decimals(coordinates *all, rng *rng) {
    double divisor = rng_below(rng, 4) ? 10 : 100;
    double shift = rng->limit > 2000 && rng_below(rng, 4) == 0 ? 1000 * divisor : 0;
    for (coordinate *at = all->items; at < all->items + all->count; at++)
        at->value = (at->value + (is_position(*at) ? shift : 0)) / divisor;
}

// As if a game had worked the points out: each is the float nearest to its true place.
void embed_rounded(coordinates *all, rng *rng, int bits) {
    double unit = ldexp((double)rng_between(rng, 1 << 29, 1 << 30),
                        top_exponent(rng, bits) - 31) /
                  centre(all);
    double shift = (double)rng_between(rng, -1000, 1000) / 1001;
    for (coordinate *at = all->items; at < all->items + all->count; at++)
        at->value = (at->value + (is_position(*at) ? shift : 0)) * unit;
}
