// The protocol as it is meant: a node drops when it is below the mean. The library
// multiplies to avoid that division; rationals can simply do it.
#include "oracle/topics/bus/solve.h"

#include <stdlib.h>

#include "oracle/topics/bus/certify.h"

bus_sums bus_add_up(const json_t *nodes, const bool *live) {
    fmpq *value = exact_new(), *count = exact_new(), *priority = exact_new();
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        if (live && !live[i])
            continue;
        fmpq_add_si(value, value, bus_part(nodes, i, BUS_VALUE));
        fmpq_add_si(count, count, 1);
        fmpq_add_si(priority, priority, bus_part(nodes, i, BUS_PRIORITY));
    }
    return (bus_sums){value, count, priority};
}

bool bus_low_priority_wins(const json_t *question) {
    return json_is_true(json_object_get(question, "low_priority_wins"));
}

static bool loses(const json_t *node, bus_sums sums, bool low_priority_wins) {
    exact value = q_item(node, BUS_VALUE), mean_value = q_div(sums.value, sums.count);
    if (!q_equal(value, mean_value))
        return q_less(value, mean_value);
    exact priority = q_item(node, BUS_PRIORITY);
    exact mean_priority = q_div(sums.priority, sums.count);
    return low_priority_wins ? q_less(mean_priority, priority)
                             : q_less(priority, mean_priority);
}

// Returns false, and records nothing, if no node drops.
static bool play_round(const json_t *nodes, bool low_priority_wins, bool *live,
                       json_t *rounds) {
    bus_sums sums = bus_add_up(nodes, live);
    json_t *dropped = json_array();
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        size_t mark = exact_mark();
        if (live[i] && loses(json_array_get(nodes, i), sums, low_priority_wins)) {
            live[i] = false;
            json_array_append_new(dropped, json_integer((json_int_t)i));
        }
        exact_release(mark);
    }
    if (json_array_size(dropped) == 0) {
        json_decref(dropped);
        return false;
    }
    json_array_append_new(
        rounds, json_pack("{sI sI sI so}", "value", (json_int_t)q_to_int(sums.value),
                          "count", (json_int_t)q_to_int(sums.count), "priority",
                          (json_int_t)q_to_int(sums.priority), "dropped", dropped));
    return true;
}

json_t *bus_play(const json_t *nodes, bool low_priority_wins) {
    size_t count = json_array_size(nodes);
    bool *live = must_alloc(count, sizeof *live);
    for (size_t i = 0; i < count; i++)
        live[i] = true;
    json_t *rounds = json_array();
    while (play_round(nodes, low_priority_wins, live, rounds))
        continue;
    json_t *winners = bus_indices(live, count);
    free(live);
    json_t *answer = json_pack("{so so}", "winners", winners, "rounds", rounds);
    bus_certify_rounds(nodes, low_priority_wins, answer);
    return answer;
}

json_t *bus_arbitrate(const json_t *question) {
    return bus_play(bus_nodes(question), bus_low_priority_wins(question));
}

size_t bus_last_round(const json_t *answer, size_t node) {
    const json_t *rounds = json_object_get(answer, "rounds");
    size_t round = 0;
    while (round < json_array_size(rounds) &&
           !bus_lists(json_object_get(json_array_get(rounds, round), "dropped"), node))
        round++;
    return round;
}
