// The parts of hex.cell's classes that hex.sector's are made from.
#ifndef ORACLE_TOPICS_HEX_CLASSES_H
#define ORACLE_TOPICS_HEX_CLASSES_H

#include "oracle/topics/hex/ops.h"

void hex_set_side(json_t *question, const char *name, int side);
// This river, in a random place and style.
json_t *hex_random_cell(rng *rng, int in, int out);
json_t *hex_move_to_the_ends(rng *rng, json_t *question);

json_t *hex_random_dry(rng *rng);
json_t *hex_random_straight(rng *rng);
json_t *hex_random_sharp(rng *rng);
json_t *hex_random_gentle(rng *rng);
json_t *hex_random_source(rng *rng);
json_t *hex_random_end(rng *rng);
json_t *hex_random_any(rng *rng);
json_t *hex_random_other_step(rng *rng);

bool hex_is_dry(const json_t *question);
bool hex_is_straight(const json_t *question);
bool hex_is_source(const json_t *question);
bool hex_is_end(const json_t *question);
bool hex_is_sharp(const json_t *question);
bool hex_is_gentle(const json_t *question);
bool hex_is_extreme(const json_t *question);

#endif
