#ifndef ORACLE_TOPICS_BUS_SOLVE_SIMULATION_H
#define ORACLE_TOPICS_BUS_SOLVE_SIMULATION_H

#include "oracle/topics/bus/solve.h"

enum { BUS_SIGNALS = 3 }; // S, N and P, in that order

typedef enum { BUS_EXACT, BUS_WRAP, BUS_DIFFERENCE } bus_arithmetic;

// A `bus.simulate` question with its defaults filled in.
typedef struct {
    const json_t *nodes;
    size_t count, ticks;
    size_t delay[BUS_SIGNALS], longest_delay;
    size_t epoch; // 0 for none
    bool latch;
    bus_arithmetic arithmetic;
} bus_setup;

bus_setup bus_setup_of(const json_t *question);
bool bus_is_on(const bus_setup *setup, size_t node, size_t tick);
// Whether the node takes part: with epochs, whether it was on when this one began.
bool bus_is_entered(const bus_setup *setup, size_t node, size_t tick);
// The indices of the greatest nodes that take part on a tick.
json_t *bus_rightful(const bus_setup *setup, size_t tick);
size_t bus_safe_epoch(size_t count, size_t longest_delay);
json_t *bus_run(const bus_setup *setup);
json_t *bus_simulate(const json_t *question);
// The nodes that send on a tick, in an answer that may hold anything.
const json_t *bus_live_at(const json_t *answer, size_t tick);

extern const case_class bus_simulate_classes[];
void bus_shrink_run(const json_t *question, json_t *candidates);
void bus_explain_ticks(const json_t *question, working *steps);
void bus_sketch_timeline(const json_t *question, const json_t *expected,
                         const json_t *actual, text *out);
void bus_draw_timeline(const json_t *question, const json_t *expected,
                       const json_t *actual, text *out);

extern const case_class bus_epoch_classes[];
json_t *bus_epoch(const json_t *question);
void bus_explain_epoch(const json_t *question, working *steps);

#endif
