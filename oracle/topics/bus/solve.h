#ifndef ORACLE_TOPICS_BUS_SOLVE_H
#define ORACLE_TOPICS_BUS_SOLVE_H

#include "oracle/topics/bus/nodes.h"

typedef struct {
    exact value, count, priority;
} bus_sums;

bus_sums bus_add_up(const json_t *nodes, const bool *live);
bool bus_low_priority_wins(const json_t *question);
json_t *bus_play(const json_t *nodes, bool low_priority_wins);
json_t *bus_arbitrate(const json_t *question);
// The round, from 0, in which a node drops; for a winner, the number of rounds.
size_t bus_last_round(const json_t *answer, size_t node);

extern const case_class bus_arbitrate_classes[];
void bus_explain_rounds(const json_t *question, working *steps);
void bus_sketch_rounds(const json_t *question, const json_t *expected,
                       const json_t *actual, text *out);
void bus_draw_rounds(const json_t *question, const json_t *expected,
                     const json_t *actual, text *out);

#endif
