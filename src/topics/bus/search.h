// Runs every bus in a small space, and counts those that end with the wrong senders.
#ifndef TOPICS_BUS_SEARCH_H
#define TOPICS_BUS_SEARCH_H

#include <stddef.h>

#include <tiebreak/bus_sim.h>

enum { BUS_SEARCH_NODES = 4, BUS_SEARCH_TICKS = 64 };

// Each of `count` nodes takes every one of `nodes` with every one of `shifts`.
typedef struct {
    uint32_t count;
    const tb_bus_node *nodes;
    size_t node_choices;
    const tb_bus_shift *shifts;
    size_t shift_choices;
} bus_space;

typedef struct {
    size_t runs, wrong;
} bus_tally;

// Takes all but the nodes and shifts from `rules`. Judges the last tick of each epoch,
// or of the run if there are no epochs.
bus_tally bus_search(bus_space space, tb_bus_setup rules, uint32_t ticks);
// Three epochs, `shortfall` ticks under full length, for each mix of delays up to
// `longest`.
bus_tally bus_search_epochs(bus_space space, uint32_t longest, uint32_t shortfall);
// The space that chapter 9 describes.
bus_space bus_small_space(uint32_t count);

#endif
