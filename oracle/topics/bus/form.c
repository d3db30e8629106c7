#include "oracle/topics/bus/form.h"

// Not on the y axis, or a report would take a node for a point and try it mirrored.
static const shape priority = {
    .kind = SHAPE_INTEGER, .least = INT32_MIN, .most = INT32_MAX, .axis = AXIS_Z};
static const field node_fields[] = {
    {"value", &shape_x, false}, {"priority", &priority, false}, {0}};
static const shape node = {.kind = SHAPE_TUPLE, .fields = node_fields};
static const shape nodes = {
    .kind = SHAPE_LIST, .most = FORM_MOST_ITEMS, .item = &node, .items_are = "nodes"};

static const field arbitrate_fields[] = {
    {"nodes", &nodes, false}, {"low_priority_wins", &shape_flag, true}, {0}};

const form bus_arbitrate_form = {"bus.arbitrate",
                                 {.kind = SHAPE_OBJECT, .fields = arbitrate_fields}};

static bool refuse_empty_shift(const json_t *node, text *cause) {
    json_int_t joins = json_integer_value(json_array_get(node, 2));
    const json_t *leaves = json_array_get(node, 3);
    if (json_is_null(leaves) || json_integer_value(leaves) > joins)
        return false;
    text_printf(cause,
                "a node that joins at tick %lld must leave later, not at tick %lld; "
                "write null for one that never leaves",
                joins, json_integer_value(leaves));
    return true;
}

static const shape tick = {.kind = SHAPE_INTEGER, .most = BUS_MOST_TICKS};
static const shape tick_or_never = {
    .kind = SHAPE_INTEGER, .most = BUS_MOST_TICKS, .nullable = true};
static const shape duration = {
    .kind = SHAPE_INTEGER, .least = 1, .most = BUS_MOST_TICKS};

static const field timed_node_fields[] = {{"value", &shape_x, false},
                                          {"priority", &priority, false},
                                          {"joins", &tick, false},
                                          {"leaves", &tick_or_never, false},
                                          {0}};
static const shape timed_node = {
    .kind = SHAPE_TUPLE, .fields = timed_node_fields, .refuse = refuse_empty_shift};
static const shape timed_nodes = {.kind = SHAPE_LIST,
                                  .most = BUS_MOST_SIMULATED,
                                  .item = &timed_node,
                                  .items_are = "nodes"};

static const shape delay = {.kind = SHAPE_INTEGER, .most = BUS_MOST_DELAY};
static const field delay_fields[] = {{"value", &delay, false},
                                     {"count", &delay, false},
                                     {"priority", &delay, false},
                                     {0}};
static const shape delays = {.kind = SHAPE_TUPLE, .fields = delay_fields};

static const char *const arithmetics[] = {"exact", "wrap", "difference", NULL};
static const shape arithmetic = {.kind = SHAPE_WORD, .words = arithmetics};

static const field simulate_fields[] = {{"nodes", &timed_nodes, false},
                                        {"ticks", &duration, false},
                                        {"delay", &delays, true},
                                        {"latch", &shape_flag, true},
                                        {"arithmetic", &arithmetic, true},
                                        {"epoch", &duration, true},
                                        {0}};

const form bus_simulate_form = {"bus.simulate",
                                {.kind = SHAPE_OBJECT, .fields = simulate_fields}};

// Nothing is simulated, so these may be large.
static const shape natural = {.kind = SHAPE_INTEGER, .most = INT32_MAX};
static const field long_delay_fields[] = {{"value", &natural, false},
                                          {"count", &natural, false},
                                          {"priority", &natural, false},
                                          {0}};
static const shape long_delays = {.kind = SHAPE_TUPLE, .fields = long_delay_fields};
static const field epoch_fields[] = {
    {"count", &natural, false}, {"delay", &long_delays, true}, {0}};

const form bus_epoch_form = {"bus.epoch",
                             {.kind = SHAPE_OBJECT, .fields = epoch_fields}};

const form *const bus_forms[] = {&bus_arbitrate_form, &bus_simulate_form,
                                 &bus_epoch_form, NULL};
