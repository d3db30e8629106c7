#ifndef TOPICS_BUS_ADAPTER_H
#define TOPICS_BUS_ADAPTER_H

#include <tiebreak/bus.h>
#include <tiebreak/bus_sim.h>

#include "src/adapters/call.h"

typedef struct {
    tb_bus_node *nodes;
    bool *live;
    bool *said; // the nodes whose dropping say_bus_round() has reported
    uint32_t count;
} asked_bus;

// The nodes of a question, all live.
asked_bus ask_bus(asked question);
// The indices of the live nodes.
void say_bus_nodes(const char *name, const bool *live, uint32_t count);
// The nodes that a string such as "3 1" names, one to a digit. NULL names none.
void say_bus_digits(const char *name, const char *digits);
// Adds a round to the open list, with the nodes that have dropped since the last one.
// If there are none, says nothing and returns false.
bool say_bus_round(asked_bus bus, tb_bus_sums sums);

typedef struct {
    tb_bus_setup setup;
    uint32_t ticks;
    bool *live;
    tb_bus_sums *sums;
} asked_run;

// A `bus.simulate` question, with room for its trace.
asked_run ask_bus_run(asked question);
bool *bus_run_row(const asked_run *run, uint32_t tick);
bool bus_run_is_on(const asked_run *run, uint32_t node, uint32_t tick);
// Adds [S,N,P] to the open list.
void say_bus_sums(tb_bus_sums sums);
void say_bus_trace(const asked_run *run);

#endif
