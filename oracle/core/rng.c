#include "oracle/core/rng.h"

#include "common/hash.h"

rng rng_stream(uint64_t seed, const char *name, size_t index, int64_t limit) {
    uint64_t state =
        hash_number(hash_string(hash_number(HASH_START, seed), name), index);
    return (rng){state, limit, index};
}

// SplitMix64, by Steele, Lea and Flood.
uint64_t rng_bits(rng *rng) {
    uint64_t bits = rng->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

// The remainder is a little uneven for huge ranges, which test cases can bear.
int64_t rng_between(rng *rng, int64_t least, int64_t most) {
    uint64_t choices = (uint64_t)most - (uint64_t)least + 1, bits = rng_bits(rng);
    return (int64_t)((uint64_t)least + (choices ? bits % choices : bits));
}

size_t rng_below(rng *rng, size_t count) {
    return (size_t)rng_between(rng, 0, (int64_t)count - 1);
}

bool rng_bool(rng *rng) {
    return rng_bits(rng) & 1;
}

int64_t rng_bound(rng *rng) {
    int64_t most = rng->limit < INT32_MAX ? rng->limit : INT32_MAX;
    if (rng_below(rng, 3) == 0)
        return LEAST_LIMIT;
    int64_t doublings = 0;
    while (most >> doublings >= 2 * (int64_t)LEAST_LIMIT)
        doublings++;
    return most >> rng_between(rng, 0, doublings);
}

void rng_shuffle(rng *rng, json_t *list) {
    for (size_t left = json_array_size(list); left > 1; left--) {
        size_t chosen = rng_below(rng, left);
        json_t *last = json_incref(json_array_get(list, left - 1));
        json_array_set(list, left - 1, json_array_get(list, chosen));
        json_array_set_new(list, chosen, last);
    }
}
