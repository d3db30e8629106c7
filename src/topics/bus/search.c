#include "src/topics/bus/search.h"

#include "common/memory.h"

static bool takes_part(const tb_bus_setup *setup, uint32_t node, uint32_t tick) {
    return setup->shifts[node].joins <= tick && tick < setup->shifts[node].leaves;
}

static bool beats(tb_bus_node a, tb_bus_node b) {
    return a.value != b.value ? a.value > b.value : a.priority > b.priority;
}

// Whether `live` is exactly the unbeaten among the nodes that are on at `tick`.
static bool is_right(const tb_bus_setup *setup, const bool *live, uint32_t tick) {
    for (uint32_t i = 0; i < setup->count; i++) {
        bool wins = takes_part(setup, i, tick);
        for (uint32_t rival = 0; rival < setup->count; rival++)
            if (takes_part(setup, rival, tick) &&
                beats(setup->nodes[rival], setup->nodes[i]))
                wins = false;
        if (live[i] != wins)
            return false;
    }
    return true;
}

static bool ends_right(const tb_bus_setup *setup, uint32_t ticks) {
    bool live[BUS_SEARCH_TICKS * BUS_SEARCH_NODES];
    tb_bus_sums sums[BUS_SEARCH_TICKS];
    tb_bus_simulate(setup, ticks, live, sums);
    uint32_t length = setup->epoch ? (uint32_t)setup->epoch : ticks;
    for (uint32_t last = length - 1; last < ticks; last += length)
        if (!is_right(setup, &live[(size_t)last * setup->count],
                      setup->epoch ? last + 1 - length : last))
            return false;
    return true;
}

bus_tally bus_search(bus_space space, tb_bus_setup rules, uint32_t ticks) {
    if (space.count > BUS_SEARCH_NODES || ticks > BUS_SEARCH_TICKS)
        die("a search of buses takes at most %d nodes and %d ticks", BUS_SEARCH_NODES,
            BUS_SEARCH_TICKS);
    tb_bus_node nodes[BUS_SEARCH_NODES];
    tb_bus_shift shifts[BUS_SEARCH_NODES];
    rules.nodes = nodes;
    rules.shifts = shifts;
    rules.count = space.count;

    bus_tally tally = {1, 0};
    for (uint32_t i = 0; i < space.count; i++)
        tally.runs *= space.node_choices * space.shift_choices;
    for (size_t run = 0; run < tally.runs; run++) {
        size_t digits = run;
        for (uint32_t i = 0; i < space.count; i++) {
            nodes[i] = space.nodes[digits % space.node_choices];
            digits /= space.node_choices;
            shifts[i] = space.shifts[digits % space.shift_choices];
            digits /= space.shift_choices;
        }
        tally.wrong += !ends_right(&rules, ticks);
    }
    return tally;
}

bus_tally bus_search_epochs(bus_space space, uint32_t longest, uint32_t shortfall) {
    bus_tally total = {0, 0};
    uint32_t choices = longest + 1;
    for (uint32_t mix = 0; mix < choices * choices * choices; mix++) {
        tb_bus_setup rules = {
            .delay = {mix % choices, mix / choices % choices, mix / choices / choices}};
        rules.epoch = tb_bus_epoch_length(space.count, rules.delay) - shortfall;
        bus_tally tally = bus_search(space, rules, 3 * (uint32_t)rules.epoch);
        total.runs += tally.runs;
        total.wrong += tally.wrong;
    }
    return total;
}

bus_space bus_small_space(uint32_t count) {
    static const tb_bus_node nodes[] = {{-1, 0}, {-1, 1}, {0, 0},
                                        {0, 1},  {1, 0},  {1, 1}};
    static const tb_bus_shift shifts[] = {{0, TB_BUS_NEVER}, {1, TB_BUS_NEVER}, {0, 3}};
    return (bus_space){count, nodes, COUNT_OF(nodes), shifts, COUNT_OF(shifts)};
}
