#include "oracle/topics/bus/classes.h"

static json_t *question_of(rng *rng, json_t *nodes) {
    rng_shuffle(rng, nodes);
    return json_pack("{so}", "nodes", nodes);
}

// From two to six; half of all cases have two or three.
static size_t random_count(rng *rng) {
    size_t choices = rng_bool(rng) ? 2 : 5;
    return 2 + rng_below(rng, choices);
}

// Fills `numbers` with `count` different ones within ±reach, in rising order.
static void random_rising(rng *rng, int64_t *numbers, size_t count, int64_t reach) {
    int64_t least = -reach;
    for (size_t i = 0; i < count; i++) {
        int64_t share = (reach - least + 1) / (int64_t)(count - i);
        numbers[i] = least + rng_between(rng, 0, share - 1);
        least = numbers[i] + 1;
    }
}

static void append_between(rng *rng, json_t *nodes, size_t count, int64_t least,
                           int64_t most, int64_t reach) {
    for (size_t i = 0; i < count; i++) {
        int64_t value = rng_between(rng, least, most);
        bus_append(nodes, value, rng_between(rng, -reach, reach));
    }
}

enum { MOST_NODES = 6 };

static json_t *make_single(rng *rng) {
    return question_of(rng, bus_random_nodes(rng, 1, rng_bound(rng)));
}

static json_t *make_distinct(rng *rng) {
    int64_t reach = rng_bound(rng), values[MOST_NODES];
    size_t count = random_count(rng);
    random_rising(rng, values, count, reach);
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++)
        bus_append(nodes, values[i], rng_between(rng, -reach, reach));
    return question_of(rng, nodes);
}

// Truncating division errs in opposite directions on the two sides of zero.
static json_t *make_adjacent(rng *rng) {
    int64_t reach = rng_bound(rng);
    int64_t low = rng_between(rng, 0, reach - 1);
    if (rng->index % 2)
        low = -low - 1;
    json_t *nodes = json_array();
    append_between(rng, nodes, 1, low, low, reach);
    append_between(rng, nodes, 1, low + 1, low + 1, reach);
    append_between(rng, nodes, random_count(rng) - 2, low, low + 1, reach);
    return question_of(rng, nodes);
}

// Nodes of one value with different priorities, which are often neighbours.
static json_t *random_tie(rng *rng, int64_t value, int64_t reach) {
    int64_t priorities[MOST_NODES];
    size_t count = random_count(rng);
    random_rising(rng, priorities, count, reach);
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++)
        bus_append(nodes, value,
                   rng->index % 2 ? priorities[i] : priorities[0] + (int64_t)i);
    return nodes;
}

static json_t *make_equal_value(rng *rng) {
    int64_t reach = rng_bound(rng), top = rng_between(rng, 1 - reach, reach);
    json_t *nodes = random_tie(rng, top, reach);
    append_between(rng, nodes, rng_below(rng, 4), -reach, top - 1, reach);
    return question_of(rng, nodes);
}

static json_t *make_all_equal(rng *rng) {
    int64_t reach = rng_bound(rng), value = rng_between(rng, -reach, reach);
    return question_of(rng, random_tie(rng, value, reach));
}

static json_t *make_twins(rng *rng) {
    int64_t reach = rng_bound(rng), top = rng_between(rng, 1 - reach, reach);
    int64_t priority = rng_between(rng, 1 - reach, reach);
    json_t *nodes = json_array();
    for (size_t i = 2 + rng_below(rng, 2); i > 0; i--)
        bus_append(nodes, top, priority);
    if (rng_bool(rng))
        bus_append(nodes, top, rng_between(rng, -reach, priority - 1));
    append_between(rng, nodes, rng_below(rng, 4), -reach, top - 1, reach);
    return question_of(rng, nodes);
}

static json_t *make_at_the_mean(rng *rng) {
    int64_t reach = rng_bound(rng), mean = rng_between(rng, -reach / 2, reach / 2);
    json_t *nodes = json_array();
    // The node at the mean drops on priority and stays on priority, by turns.
    bus_append(nodes, mean, rng->index % 2 ? reach : -reach);
    for (size_t pairs = 1 + rng_below(rng, 2); pairs > 0; pairs--) {
        int64_t gap = rng_between(rng, 1, reach / 2);
        append_between(rng, nodes, 1, mean - gap, mean - gap, reach - 1);
        append_between(rng, nodes, 1, mean + gap, mean + gap, reach - 1);
    }
    return question_of(rng, nodes);
}

static json_t *make_against(rng *rng) {
    int64_t values[MOST_NODES], priorities[MOST_NODES];
    size_t count = random_count(rng);
    random_rising(rng, values, count, rng_bound(rng));
    random_rising(rng, priorities, count, rng_bound(rng));
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++)
        bus_append(nodes, values[i], priorities[count - 1 - i]);
    return question_of(rng, nodes);
}

static json_t *make_negative(rng *rng) {
    int64_t reach = rng_bound(rng);
    json_t *nodes = json_array();
    append_between(rng, nodes, random_count(rng), -reach, -1, reach);
    return question_of(rng, nodes);
}

// A ladder of values below a ladder of priorities: more rounds than either has room
// for.
static json_t *random_double_ladder(rng *rng) {
    int64_t top = INT32_MAX - rng_between(rng, 0, 9);
    json_t *nodes = json_array();
    for (int64_t depth = 0, sum = 0, count = 1; depth <= top - INT32_MIN; count++) {
        bus_append(nodes, top, top - depth);
        sum += depth;
        depth = count == 1 ? 1 : (count + 1) * depth - sum;
    }
    for (int64_t depth = 1, sum = 0; depth <= top - INT32_MIN;) {
        bus_append(nodes, top - depth, 0);
        sum += depth;
        depth = ((int64_t)json_array_size(nodes) + 1) * depth - sum + 1;
    }
    return nodes;
}

static json_t *make_slow(rng *rng) {
    if (rng->index % 16 == 8 && rng->limit == NO_LIMIT)
        return question_of(rng, random_double_ladder(rng));
    bool longest = rng->index % 4 == 0;
    int64_t reach = longest ? bus_full_reach(rng) : rng_bound(rng);
    size_t most = longest ? SIZE_MAX : 3 + rng_below(rng, 8);
    return question_of(rng, bus_random_ladder(rng, most, reach));
}

static int64_t random_extreme(rng *rng, int64_t end) {
    int64_t inwards = rng->index < 4 ? 0 : rng_between(rng, 0, 2);
    return end < 0 ? end + inwards : end - inwards;
}

// By turns, the values reach the ends of the range, or they tie and the priorities do.
static json_t *make_extreme(rng *rng) {
    static const int64_t ends[] = {INT32_MAX, INT32_MIN};
    int64_t tie = rng_between(rng, -9, 9);
    size_t count = random_count(rng);
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++) {
        size_t end = i == 0 ? rng->index / 2 % 2 : rng_below(rng, 2);
        int64_t number = random_extreme(rng, ends[end]);
        if (rng->index % 2)
            bus_append(nodes, tie, number);
        else
            bus_append(nodes, number, rng_between(rng, INT32_MIN, INT32_MAX));
    }
    return question_of(rng, nodes);
}

// The two differ first in bit `index` of the 64 that value and priority make, and
// every lower bit favours the loser.
static json_t *make_carry(rng *rng) {
    uint64_t key = (rng_bits(rng) | 1) << rng->index % 64;
    json_t *nodes = json_array();
    for (int i = 0; i < 2; i++, key--)
        bus_append(nodes, INT32_MIN + (int64_t)(key >> 32),
                   INT32_MIN + (int64_t)(key & UINT32_MAX));
    return question_of(rng, nodes);
}

// One node is a step above or below the other 99, so a mean is a hundredth from a whole
// number. That happens near zero and at each end, to values and to priorities.
static json_t *random_near_tie(rng *rng, size_t variant) {
    int64_t usual = (int64_t[]){0, INT32_MAX - 1, INT32_MIN + 1}[variant % 3];
    int64_t odd = usual + (variant / 3 % 2 ? 1 : -1), other = rng_between(rng, -9, 9);
    json_t *nodes = json_array();
    for (int64_t i = 0; i < BUS_CROWD; i++) {
        if (variant / 6 % 2)
            bus_append(nodes, other, i ? usual : odd);
        else
            bus_append(nodes, i ? usual : odd, other + i);
    }
    return nodes;
}

static json_t *make_crowd(rng *rng) {
    size_t variant = rng->index % 16;
    return question_of(rng, variant < 12 ? random_near_tie(rng, variant)
                                         : bus_random_nodes(rng, BUS_CROWD, INT32_MAX));
}

static json_t *make_random(rng *rng) {
    size_t count = rng->index == 0 ? 0 : 2 + rng_below(rng, 15);
    int64_t reach = rng_bool(rng) ? 2 : rng_bound(rng);
    json_t *question = question_of(rng, bus_random_nodes(rng, count, reach));
    if (rng->index % 3 == 2)
        json_object_set_new(question, "low_priority_wins", json_true());
    return question;
}

const case_class bus_arbitrate_classes[] = {
    {"single", "One node, which must stay.", make_single, bus_is_single, 0},
    {"distinct", "No two values are equal.", make_distinct, bus_is_distinct, 0},
    {"adjacent", "The two highest values are one apart.", make_adjacent,
     bus_is_adjacent, 0},
    {"equal-value", "The highest values tie, and priority picks one winner.",
     make_equal_value, bus_is_equal_value, 0},
    {"all-equal", "Every value is the same.", make_all_equal, bus_is_all_equal, 0},
    {"twins", "The greatest nodes are equal in value and in priority.", make_twins,
     bus_has_twins, 0},
    {"at-the-mean", "Values differ, and one is exactly the mean.", make_at_the_mean,
     bus_is_at_the_mean, 0},
    {"priority-against-value", "The higher the value, the lower the priority.",
     make_against, bus_is_against, 0},
    {"negative", "Every value is below zero.", make_negative, bus_is_negative, 0},
    {"slow", "Only one node drops in each round.", make_slow, bus_is_slow, 0},
    {"extreme", "A product in the first round does not fit 32 bits.", make_extreme,
     bus_is_extreme, NO_LIMIT},
    {"carry", "Two nodes with no possible node between them.", make_carry, bus_is_carry,
     NO_LIMIT},
    {"crowd", "A hundred nodes.", make_crowd, bus_is_crowd, NO_LIMIT},
    {"random", "Any nodes, or none.", make_random, NULL, 0},
    {0},
};
