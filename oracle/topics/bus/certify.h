// What must hold of each answer, checked by other means than found it.
#ifndef ORACLE_TOPICS_BUS_CERTIFY_H
#define ORACLE_TOPICS_BUS_CERTIFY_H

#include "oracle/topics/bus/solve_simulation.h"

void bus_certify_rounds(const json_t *nodes, bool low_priority_wins,
                        const json_t *answer);
void bus_certify_wrap(exact number, exact wrapped);
void bus_certify_trace(const bus_setup *setup, const json_t *answer);
void bus_certify_epoch_length(size_t count, size_t longest_delay, size_t ticks);

#endif
