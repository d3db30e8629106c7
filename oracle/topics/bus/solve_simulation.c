// The library looks back through its trace. Here each sum is posted forward to the
// tick on which it arrives, and each node keeps a latch of its own.
#include "oracle/topics/bus/solve_simulation.h"

#include <stdlib.h>
#include <string.h>

#include "oracle/topics/bus/certify.h"
#include "oracle/topics/bus/form.h"

static size_t size_of(const json_t *integer) {
    return (size_t)json_integer_value(integer);
}

bus_setup bus_setup_of(const json_t *question) {
    bus_setup setup = {
        .nodes = bus_nodes(question),
        .count = bus_count(question),
        .ticks = size_of(json_object_get(question, "ticks")),
        .epoch = size_of(json_object_get(question, "epoch")),
        .latch = json_is_true(json_object_get(question, "latch")),
    };
    for (size_t i = 0; i < BUS_SIGNALS; i++) {
        setup.delay[i] = size_of(json_array_get(json_object_get(question, "delay"), i));
        if (setup.delay[i] > setup.longest_delay)
            setup.longest_delay = setup.delay[i];
    }
    const char *word = json_string_value(json_object_get(question, "arithmetic"));
    if (word && strcmp(word, "exact") != 0)
        setup.arithmetic = strcmp(word, "wrap") == 0 ? BUS_WRAP : BUS_DIFFERENCE;
    return setup;
}

bool bus_is_on(const bus_setup *setup, size_t node, size_t tick) {
    const json_t *parts = json_array_get(setup->nodes, node);
    const json_t *leaves = json_array_get(parts, BUS_LEAVES);
    return size_of(json_array_get(parts, BUS_JOINS)) <= tick &&
           (json_is_null(leaves) || tick < size_of(leaves));
}

bool bus_is_entered(const bus_setup *setup, size_t node, size_t tick) {
    return bus_is_on(setup, node,
                     setup->epoch ? tick / setup->epoch * setup->epoch : tick);
}

json_t *bus_rightful(const bus_setup *setup, size_t tick) {
    bool entered[BUS_MOST_SIMULATED];
    for (size_t i = 0; i < setup->count; i++)
        entered[i] = bus_is_entered(setup, i, tick);
    return bus_greatest(setup->nodes, entered, false);
}

size_t bus_safe_epoch(size_t count, size_t longest_delay) {
    return count == 0 ? 1 : (count - 1) * (longest_delay + 1) + 1;
}

// The number in [-2³¹, 2³¹) that differs from x by a multiple of 2³².
static exact wrapped(exact x) {
    exact turn = q_int(INT64_C(1) << 32);
    exact low = q_sub(x, q_mul(turn, q_floor(q_add(q_div(x, turn), q_ratio(1, 2)))));
    bus_certify_wrap(x, low);
    return low;
}

// How a node finds its signal to compare with the mean: -1, 0 or 1.
static int against_mean(const bus_setup *setup, exact signal, int64_t sum,
                        int64_t count) {
    exact product = q_mul(signal, q_int(count));
    if (setup->arithmetic == BUS_DIFFERENCE)
        return q_sign(wrapped(q_sub(product, q_int(sum))));
    return q_compare(setup->arithmetic == BUS_WRAP ? wrapped(product) : product,
                     q_int(sum));
}

typedef struct {
    int64_t value, count, priority;
} arrival;

static bool is_beaten(const bus_setup *setup, size_t node, arrival seen) {
    const json_t *parts = json_array_get(setup->nodes, node);
    int order = against_mean(setup, q_item(parts, BUS_VALUE), seen.value, seen.count);
    if (order == 0)
        order =
            against_mean(setup, q_item(parts, BUS_PRIORITY), seen.priority, seen.count);
    return order < 0;
}

static bool sends(const bus_setup *setup, size_t node, size_t tick, arrival seen,
                  bool *latched) {
    if (setup->epoch) {
        size_t age = tick % setup->epoch;
        if (age == 0)
            *latched = !bus_is_on(setup, node, tick);
        else if (age % (setup->longest_delay + 1) == 0 && is_beaten(setup, node, seen))
            *latched = true;
        return !*latched;
    }
    if (!bus_is_on(setup, node, tick))
        return false;
    bool is_new = tick == 0 || !bus_is_on(setup, node, tick - 1);
    bool beaten = !is_new && is_beaten(setup, node, seen);
    *latched = beaten || (setup->latch && *latched);
    return !*latched;
}

static int64_t carried(const bus_setup *setup, exact sum) {
    return q_to_int(setup->arithmetic == BUS_EXACT ? sum : wrapped(sum));
}

static void post(const bus_setup *setup, const bool *live, arrival *from_next_tick) {
    bus_sums sums = bus_add_up(setup->nodes, live);
    from_next_tick[setup->delay[0]].value = carried(setup, sums.value);
    from_next_tick[setup->delay[1]].count = carried(setup, sums.count);
    from_next_tick[setup->delay[2]].priority = carried(setup, sums.priority);
}

json_t *bus_run(const bus_setup *setup) {
    arrival *inbox = must_alloc(setup->ticks + setup->longest_delay + 1, sizeof *inbox);
    bool latched[BUS_MOST_SIMULATED] = {0}, sending[BUS_MOST_SIMULATED] = {0};
    json_t *live = json_array(), *seen = json_array();
    for (size_t tick = 0; tick < setup->ticks; tick++) {
        size_t mark = exact_mark();
        arrival now = inbox[tick];
        for (size_t i = 0; i < setup->count; i++)
            sending[i] = sends(setup, i, tick, now, &latched[i]);
        post(setup, sending, &inbox[tick + 1]);
        json_array_append_new(live, bus_indices(sending, setup->count));
        json_array_append_new(seen, json_pack("[III]", (json_int_t)now.value,
                                              (json_int_t)now.count,
                                              (json_int_t)now.priority));
        exact_release(mark);
    }
    free(inbox);
    json_t *answer = json_pack("{so so}", "live", live, "seen", seen);
    bus_certify_trace(setup, answer);
    return answer;
}

json_t *bus_simulate(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return bus_run(&setup);
}

const json_t *bus_live_at(const json_t *answer, size_t tick) {
    return json_array_get(json_object_get(answer, "live"), tick);
}
