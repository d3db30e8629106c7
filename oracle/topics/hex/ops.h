// What ops.c gathers into the three ops.
#ifndef ORACLE_TOPICS_HEX_OPS_H
#define ORACLE_TOPICS_HEX_OPS_H

#include "oracle/topics/hex/map.h"

extern const case_class hex_sector_classes[], hex_cell_classes[], hex_map_classes[];

void hex_explain_sector(const json_t *question, working *steps);
void hex_explain_cell(const json_t *question, working *steps);
void hex_explain_map(const json_t *question, working *steps);

// For generators: a `solid` and a `depth`, each sometimes left to its default.
void hex_random_style(rng *rng, json_t *question);
// The same with parts at the top of int32_t.
void hex_random_extreme_style(rng *rng, json_t *question);
int64_t hex_random_int32_end(rng *rng);
bool hex_is_near_int32_end(const json_t *integer);
bool hex_is_full_solid(const json_t *question);

#endif
