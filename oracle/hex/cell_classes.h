// The parts of hex.cell's classes that hex.sector's are made from.
#ifndef ORACLE_HEX_CELL_CLASSES_H
#define ORACLE_HEX_CELL_CLASSES_H

#include "oracle/hex/ops.h"

void hex_set_side(json_t *question, const char *name, int side);
// This river, in a random place and style.
json_t *hex_roll_cell(dice *dice, int in, int out);
json_t *hex_move_to_the_ends(dice *dice, json_t *question);

json_t *hex_roll_dry(dice *dice);
json_t *hex_roll_straight(dice *dice);
json_t *hex_roll_sharp(dice *dice);
json_t *hex_roll_gentle(dice *dice);
json_t *hex_roll_source(dice *dice);
json_t *hex_roll_end(dice *dice);
json_t *hex_roll_any(dice *dice);
json_t *hex_roll_other_step(dice *dice);

bool hex_is_dry(const json_t *question);
bool hex_is_straight(const json_t *question);
bool hex_is_source(const json_t *question);
bool hex_is_end(const json_t *question);
bool hex_is_sharp(const json_t *question);
bool hex_is_gentle(const json_t *question);
bool hex_is_extreme(const json_t *question);

#endif
