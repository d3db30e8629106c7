#include "src/topics/bus/adapter.h"

#include <string.h>

#include "src/adapters/adapter.h"

static bool is_set(asked question, const char *name) {
    return ask(question, name) && ask_flag(ask(question, name));
}

asked_bus ask_bus(asked question) {
    asked list = ask(question, "nodes");
    asked_bus bus = {.count = (uint32_t)ask_count(list)};
    bus.nodes = ask_memory(bus.count, sizeof *bus.nodes);
    bus.live = ask_memory(bus.count, sizeof *bus.live);
    bus.said = ask_memory(bus.count, sizeof *bus.said);
    for (uint32_t i = 0; i < bus.count; i++) {
        asked node = ask_item(list, i);
        bus.nodes[i] = (tb_bus_node){ask_int32_item(node, 0), ask_int32_item(node, 1)};
        bus.live[i] = true;
    }
    return bus;
}

void say_bus_nodes(const char *name, const bool *live, uint32_t count) {
    say_list(name);
    for (uint32_t i = 0; i < count; i++)
        if (live[i])
            say_integer(NULL, i);
    say_end();
}

void say_bus_digits(const char *name, const char *digits) {
    bool named[10];
    for (int i = 0; i < 10; i++)
        named[i] = digits && strchr(digits, '0' + i);
    say_bus_nodes(name, named, 10);
}

bool say_bus_round(asked_bus bus, tb_bus_sums sums) {
    uint32_t next = 0;
    while (next < bus.count && (bus.live[next] || bus.said[next]))
        next++;
    if (next == bus.count)
        return false;
    say_object(NULL);
    say_integer("value", sums.value);
    say_integer("count", sums.count);
    say_integer("priority", sums.priority);
    say_list("dropped");
    for (; next < bus.count; next++) {
        if (!bus.live[next] && !bus.said[next])
            say_integer(NULL, next);
        bus.said[next] |= !bus.live[next];
    }
    say_end();
    say_end();
    return true;
}

static void arbitrate(asked question) {
    asked_bus bus = ask_bus(question);
    asked_bus ranked = ask_bus(question);
    // -1 - p reverses the order of priorities and, unlike -p, cannot overflow.
    if (is_set(question, "low_priority_wins"))
        for (uint32_t i = 0; i < bus.count; i++)
            ranked.nodes[i].priority = -1 - bus.nodes[i].priority;

    uint32_t winners = tb_bus_arbitrate(ranked.nodes, ranked.live, bus.count);
    if (winners != tb_bus_read(ranked.nodes, ranked.live, bus.count).count)
        say_error("tb_bus_arbitrate did not return the number of nodes left");
    say_bus_nodes("winners", ranked.live, bus.count);

    say_list("rounds");
    tb_bus_sums sums;
    do {
        sums = tb_bus_read(bus.nodes, bus.live, bus.count);
        tb_bus_round(ranked.nodes, bus.live, bus.count);
    } while (say_bus_round(bus, sums));
    say_end();
}

static uint32_t ask_ticks(asked list, size_t index, uint32_t otherwise) {
    asked ticks = list ? ask_item(list, index) : NULL;
    return ticks ? (uint32_t)ask_integer(ticks) : otherwise;
}

static tb_bus_delay ask_delay(asked question) {
    asked delay = ask(question, "delay");
    return (tb_bus_delay){ask_ticks(delay, 0, 0), ask_ticks(delay, 1, 0),
                          ask_ticks(delay, 2, 0)};
}

static tb_bus_shift *ask_shifts(asked nodes) {
    size_t count = ask_count(nodes);
    tb_bus_shift *shifts = ask_memory(count, sizeof *shifts);
    for (size_t i = 0; i < count; i++) {
        shifts[i].joins = ask_ticks(ask_item(nodes, i), 2, 0);
        shifts[i].leaves = ask_ticks(ask_item(nodes, i), 3, TB_BUS_NEVER);
    }
    return shifts;
}

static tb_bus_arithmetic ask_arithmetic(asked word) {
    if (!word || strcmp(ask_text(word), "exact") == 0)
        return TB_BUS_EXACT;
    return strcmp(ask_text(word), "wrap") == 0 ? TB_BUS_WRAP : TB_BUS_DIFFERENCE;
}

asked_run ask_bus_run(asked question) {
    asked_bus bus = ask_bus(question);
    asked epoch = ask(question, "epoch");
    asked_run run = {.ticks = (uint32_t)ask_int32(question, "ticks")};
    run.setup = (tb_bus_setup){
        .nodes = bus.nodes,
        .shifts = ask_shifts(ask(question, "nodes")),
        .count = bus.count,
        .delay = ask_delay(question),
        .latch = is_set(question, "latch"),
        .arithmetic = ask_arithmetic(ask(question, "arithmetic")),
        .epoch = epoch ? (uint64_t)ask_integer(epoch) : 0,
    };
    run.live = ask_memory((size_t)run.ticks * bus.count, sizeof *run.live);
    run.sums = ask_memory(run.ticks, sizeof *run.sums);
    return run;
}

bool *bus_run_row(const asked_run *run, uint32_t tick) {
    return run->live + (size_t)tick * run->setup.count;
}

bool bus_run_is_on(const asked_run *run, uint32_t node, uint32_t tick) {
    tb_bus_shift shift = run->setup.shifts[node];
    return shift.joins <= tick && tick < shift.leaves;
}

void say_bus_sums(tb_bus_sums sums) {
    say_list(NULL);
    say_integer(NULL, sums.value);
    say_integer(NULL, sums.count);
    say_integer(NULL, sums.priority);
    say_end();
}

void say_bus_trace(const asked_run *run) {
    say_list("live");
    for (uint32_t tick = 0; tick < run->ticks; tick++)
        say_bus_nodes(NULL, bus_run_row(run, tick), run->setup.count);
    say_end();
    say_list("seen");
    for (uint32_t tick = 0; tick < run->ticks; tick++)
        say_bus_sums(tb_bus_seen(&run->setup, run->sums, tick));
    say_end();
}

static void simulate(asked question) {
    asked_run run = ask_bus_run(question);
    tb_bus_simulate(&run.setup, run.ticks, run.live, run.sums);
    say_bus_trace(&run);
}

static void epoch_length(asked question) {
    uint32_t count = (uint32_t)ask_int32(question, "count");
    say_integer("ticks", (int64_t)tb_bus_epoch_length(count, ask_delay(question)));
}

const adapter bus_adapters[] = {{"bus.arbitrate", arbitrate},
                                {"bus.simulate", simulate},
                                {"bus.epoch", epoch_length},
                                {0}};
