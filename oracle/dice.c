#include "oracle/dice.h"

#include "base/hash.h"

dice dice_start(uint64_t seed, const char *name, size_t index, int64_t limit) {
    uint64_t state =
        hash_number(hash_string(hash_number(HASH_START, seed), name), index);
    return (dice){state, limit, index};
}

// SplitMix64, by Steele, Lea and Flood.
uint64_t dice_bits(dice *dice) {
    uint64_t bits = dice->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

// The remainder is a little uneven for huge ranges, which test cases can bear.
int64_t dice_between(dice *dice, int64_t least, int64_t most) {
    uint64_t choices = (uint64_t)most - (uint64_t)least + 1, bits = dice_bits(dice);
    return (int64_t)((uint64_t)least + (choices ? bits % choices : bits));
}

size_t dice_below(dice *dice, size_t count) {
    return (size_t)dice_between(dice, 0, (int64_t)count - 1);
}

bool dice_flip(dice *dice) {
    return dice_bits(dice) & 1;
}

int64_t dice_reach(dice *dice) {
    int64_t most = dice->limit < INT32_MAX ? dice->limit : INT32_MAX;
    if (dice_below(dice, 3) == 0)
        return LEAST_LIMIT;
    int64_t doublings = 0;
    while (most >> doublings >= 2 * (int64_t)LEAST_LIMIT)
        doublings++;
    return most >> dice_between(dice, 0, doublings);
}

void dice_shuffle(dice *dice, json_t *list) {
    for (size_t left = json_array_size(list); left > 1; left--) {
        size_t chosen = dice_below(dice, left);
        json_t *last = json_incref(json_array_get(list, left - 1));
        json_array_set(list, left - 1, json_array_get(list, chosen));
        json_array_set_new(list, chosen, last);
    }
}
