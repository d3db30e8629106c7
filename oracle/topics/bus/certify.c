#include "oracle/topics/bus/certify.h"

// Backwards from the winners: each round's sums are the next one's and its losers'.
static void certify_sums(const json_t *nodes, const json_t *answer) {
    const json_t *rounds = json_object_get(answer, "rounds");
    const json_t *joining = json_object_get(answer, "winners");
    int64_t value = 0, count = 0, priority = 0;
    for (size_t left = json_array_size(rounds) + 1; left-- > 0;) {
        const json_t *round = json_array_get(rounds, left);
        joining = round ? json_object_get(round, "dropped") : joining;
        for (size_t i = 0; i < json_array_size(joining); i++, count++) {
            size_t node = (size_t)json_integer_value(json_array_get(joining, i));
            value += bus_part(nodes, node, BUS_VALUE);
            priority += bus_part(nodes, node, BUS_PRIORITY);
        }
        certify(!round || (q_equal(q_field(round, "value"), q_int(value)) &&
                           q_equal(q_field(round, "count"), q_int(count)) &&
                           q_equal(q_field(round, "priority"), q_int(priority))),
                "a round's sums are those of the nodes that have not yet dropped");
    }
    certify((size_t)count == json_array_size(nodes), "every node drops or wins");
}

void bus_certify_rounds(const json_t *nodes, bool low_priority_wins,
                        const json_t *answer) {
    json_t *greatest = bus_greatest(nodes, NULL, low_priority_wins);
    certify(json_equal(json_object_get(answer, "winners"), greatest),
            "the nodes left are exactly the greatest");
    json_decref(greatest);
    certify_sums(nodes, answer);
}

// Only one number has both properties.
void bus_certify_wrap(exact number, exact wrapped) {
    certify(q_at_most(q_int(INT32_MIN), wrapped) &&
                q_at_most(wrapped, q_int(INT32_MAX)),
            "a wrapped number fits 32 bits");
    certify(q_is_whole(q_div(q_sub(number, wrapped), q_int(INT64_C(1) << 32))),
            "wrapping changes a number by a multiple of 2³²");
}

// S, N or P as the senders of a tick put it on the wire.
static int64_t sent(const bus_setup *setup, const json_t *senders, size_t signal) {
    int64_t sum = 0;
    for (size_t i = 0; i < json_array_size(senders); i++) {
        size_t node = (size_t)json_integer_value(json_array_get(senders, i));
        int64_t signals[BUS_SIGNALS] = {bus_part(setup->nodes, node, BUS_VALUE), 1,
                                        bus_part(setup->nodes, node, BUS_PRIORITY)};
        sum += signals[signal];
    }
    return sum;
}

static void certify_seen(const bus_setup *setup, const json_t *answer, size_t tick) {
    const json_t *seen = json_array_get(json_object_get(answer, "seen"), tick);
    size_t mark = exact_mark();
    for (size_t i = 0; i < BUS_SIGNALS; i++) {
        size_t age = setup->delay[i] + 1;
        exact sum =
            q_int(tick < age ? 0 : sent(setup, bus_live_at(answer, tick - age), i));
        if (setup->arithmetic == BUS_EXACT)
            certify(q_equal(q_item(seen, i), sum), "the nodes see what was sent");
        else
            bus_certify_wrap(sum, q_item(seen, i));
    }
    exact_release(mark);
}

static void certify_epochs(const bus_setup *setup, const json_t *live) {
    if (setup->arithmetic != BUS_EXACT ||
        setup->epoch < bus_safe_epoch(setup->count, setup->longest_delay))
        return;
    for (size_t tick = setup->epoch - 1; tick < setup->ticks; tick += setup->epoch) {
        json_t *rightful = bus_rightful(setup, tick);
        certify(json_equal(json_array_get(live, tick), rightful),
                "an epoch of full length ends with the greatest nodes of its roster");
        json_decref(rightful);
    }
}

void bus_certify_trace(const bus_setup *setup, const json_t *answer) {
    for (size_t tick = 0; tick < setup->ticks; tick++)
        certify_seen(setup, answer, tick);
    certify_epochs(setup, json_object_get(answer, "live"));
}

// Nodes decide on each tick after the first whose number is a multiple of D + 1.
static size_t rounds_in(size_t ticks, size_t longest_delay) {
    return (ticks - 1) / (longest_delay + 1);
}

void bus_certify_epoch_length(size_t count, size_t longest_delay, size_t ticks) {
    certify(ticks >= 1 && rounds_in(ticks, longest_delay) + 1 >= count,
            "an epoch has a round for each node but one");
    certify(ticks == 1 || rounds_in(ticks - 1, longest_delay) + 1 < count,
            "no shorter epoch has");
}
