// The oracle's own random numbers: FLINT's differ between its versions.
//
// Never draw twice in one argument list, initialiser or expression. Compilers order
// those differently, and one seed must give the same bytes everywhere.
#ifndef ORACLE_CORE_RNG_H
#define ORACLE_CORE_RNG_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#define NO_LIMIT INT64_MAX
#define LEAST_LIMIT 10

typedef struct {
    uint64_t state;
    // Coordinates must lie in [-limit, limit], as well as in their form's range. A case
    // that strays past the limit is drawn again, so most of a generator's must fit.
    int64_t limit;
    // The case's number in its class, for covering variants in turn and not by luck.
    size_t index;
} rng;

// A stream of its own for each seed, name and index.
rng rng_stream(uint64_t seed, const char *name, size_t index, int64_t limit);

uint64_t rng_bits(rng *rng);
int64_t rng_between(rng *rng, int64_t least, int64_t most); // both included
size_t rng_below(rng *rng, size_t count);
bool rng_bool(rng *rng);
// A bound for one case's coordinates, from LEAST_LIMIT up to the limit or INT32_MAX:
// often the least, and otherwise of any number of bits.
int64_t rng_bound(rng *rng);
void rng_shuffle(rng *rng, json_t *list);

#endif
