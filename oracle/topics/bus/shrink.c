// Times in a run depend on one another, so they shrink best together.
#include "oracle/topics/bus/solve_simulation.h"

static void lower(json_t *number, json_int_t by) {
    if (json_integer_value(number) > 0)
        json_integer_set(number, json_integer_value(number) - by);
}

static json_t *add_copy(const json_t *question, json_t *candidates) {
    json_t *copy = json_deep_copy(question);
    json_array_append_new(candidates, copy);
    return copy;
}

// Ends the run sooner, and brings every later switch forward to match.
static void hasten(json_t *question) {
    lower(json_object_get(question, "ticks"), 1);
    for (size_t i = 0; i < bus_count(question); i++) {
        const json_t *node = json_array_get(bus_nodes(question), i);
        lower(json_array_get(node, BUS_JOINS), 1);
        lower(json_array_get(node, BUS_LEAVES), 1);
    }
}

static void shorten_delays(json_t *question) {
    for (size_t i = 0; i < BUS_SIGNALS; i++)
        lower(json_array_get(json_object_get(question, "delay"), i), 1);
}

void bus_shrink_run(const json_t *question, json_t *candidates) {
    bus_setup setup = bus_setup_of(question);
    hasten(add_copy(question, candidates));
    if (setup.longest_delay > 0) {
        shorten_delays(add_copy(question, candidates));
        json_t *brisk = add_copy(question, candidates);
        shorten_delays(brisk);
        lower(json_object_get(brisk, "epoch"), (json_int_t)setup.count - 1);
    }
    for (size_t i = 0; i < setup.count; i++) {
        if (bus_part(setup.nodes, i, BUS_LEAVES) == 0)
            continue;
        json_t *node = json_array_get(bus_nodes(add_copy(question, candidates)), i);
        json_array_set_new(node, BUS_LEAVES, json_null());
    }
}
