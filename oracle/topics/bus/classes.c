#include "oracle/topics/bus/classes.h"

static int64_t value_of(const json_t *question, size_t node) {
    return bus_part(bus_nodes(question), node, BUS_VALUE);
}

static int64_t top_value(const json_t *question) {
    int64_t top = INT32_MIN;
    for (size_t i = 0; i < bus_count(question); i++)
        top = value_of(question, i) > top ? value_of(question, i) : top;
    return top;
}

static size_t count_valued(const json_t *question, int64_t value) {
    size_t count = 0;
    for (size_t i = 0; i < bus_count(question); i++)
        count += value_of(question, i) == value;
    return count;
}

// The length of `winners` or of `rounds`.
static size_t count_played(const json_t *question, const char *field) {
    json_t *answer = bus_play(bus_nodes(question), false);
    size_t count = json_array_size(json_object_get(answer, field));
    json_decref(answer);
    return count;
}

bool bus_is_single(const json_t *question) {
    return bus_count(question) == 1;
}

bool bus_is_distinct(const json_t *question) {
    for (size_t i = 0; i < bus_count(question); i++)
        if (count_valued(question, value_of(question, i)) > 1)
            return false;
    return bus_count(question) >= 2;
}

bool bus_is_adjacent(const json_t *question) {
    return count_valued(question, top_value(question) - 1) > 0;
}

bool bus_is_equal_value(const json_t *question) {
    return count_valued(question, top_value(question)) >= 2 &&
           count_played(question, "winners") == 1;
}

bool bus_is_all_equal(const json_t *question) {
    size_t count = bus_count(question);
    return count >= 2 && count_valued(question, top_value(question)) == count;
}

bool bus_has_twins(const json_t *question) {
    return count_played(question, "winners") >= 2;
}

bool bus_is_at_the_mean(const json_t *question) {
    if (bus_count(question) < 2 || bus_is_all_equal(question))
        return false;
    bus_sums sums = bus_add_up(bus_nodes(question), NULL);
    exact mean = q_div(sums.value, sums.count);
    return q_is_whole(mean) && count_valued(question, q_to_int(mean)) > 0;
}

bool bus_is_against(const json_t *question) {
    const json_t *nodes = bus_nodes(question);
    for (size_t a = 0; a < bus_count(question); a++)
        for (size_t b = 0; b < bus_count(question); b++)
            if (value_of(question, a) > value_of(question, b) &&
                bus_part(nodes, a, BUS_PRIORITY) >= bus_part(nodes, b, BUS_PRIORITY))
                return false;
    return bus_is_distinct(question);
}

bool bus_is_negative(const json_t *question) {
    return bus_count(question) >= 2 && top_value(question) < 0;
}

bool bus_is_slow(const json_t *question) {
    size_t count = bus_count(question);
    return count >= 3 && count_played(question, "rounds") == count - 1;
}

bool bus_is_extreme(const json_t *question) {
    int64_t count = (int64_t)bus_count(question);
    for (size_t i = 0; i < bus_count(question); i++) {
        for (size_t part = BUS_VALUE; part <= BUS_PRIORITY; part++) {
            int64_t product = bus_part(bus_nodes(question), i, part) * count;
            if (product < INT32_MIN || product > INT32_MAX)
                return true;
        }
    }
    return false;
}

// A node's place in the order of all possible nodes.
static exact rank_of(const json_t *question, size_t node) {
    const json_t *parts = json_array_get(bus_nodes(question), node);
    return q_add(q_mul(q_item(parts, BUS_VALUE), q_int(INT64_C(1) << 32)),
                 q_item(parts, BUS_PRIORITY));
}

bool bus_is_carry(const json_t *question) {
    return bus_count(question) == 2 &&
           q_equal(q_abs(q_sub(rank_of(question, 0), rank_of(question, 1))), q_int(1));
}

bool bus_is_crowd(const json_t *question) {
    return bus_count(question) == BUS_CROWD;
}
