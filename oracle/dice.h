// The oracle's own random numbers: FLINT's differ between its versions.
//
// Never roll twice in one argument list, initialiser or expression. Compilers order
// those differently, and one seed must give the same bytes everywhere.
#ifndef ORACLE_DICE_H
#define ORACLE_DICE_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#define NO_LIMIT INT64_MAX
#define LEAST_LIMIT 10

typedef struct {
    uint64_t state;
    // Coordinates must lie in [-limit, limit], as well as in their form's range. A case
    // that strays past the limit is rolled again, so most of a generator's must fit.
    int64_t limit;
    // The case's number in its class, for covering variants in turn and not by luck.
    size_t index;
} dice;

// A stream of its own for each seed, name and index.
dice dice_start(uint64_t seed, const char *name, size_t index, int64_t limit);

uint64_t dice_bits(dice *dice);
int64_t dice_between(dice *dice, int64_t least, int64_t most); // both included
size_t dice_below(dice *dice, size_t count);
bool dice_flip(dice *dice);
// A bound for one case's coordinates, from LEAST_LIMIT up to the limit or INT32_MAX:
// often the least, and otherwise of any number of bits.
int64_t dice_reach(dice *dice);
void dice_shuffle(dice *dice, json_t *list);

#endif
