#include "oracle/bus/arbitrate_holds.h"

static json_t *question_of(dice *dice, json_t *nodes) {
    dice_shuffle(dice, nodes);
    return json_pack("{so}", "nodes", nodes);
}

// From two to six; half of all cases have two or three.
static size_t roll_count(dice *dice) {
    size_t choices = dice_flip(dice) ? 2 : 5;
    return 2 + dice_below(dice, choices);
}

// Fills `numbers` with `count` different ones within ±reach, in rising order.
static void roll_rising(dice *dice, int64_t *numbers, size_t count, int64_t reach) {
    int64_t least = -reach;
    for (size_t i = 0; i < count; i++) {
        int64_t share = (reach - least + 1) / (int64_t)(count - i);
        numbers[i] = least + dice_between(dice, 0, share - 1);
        least = numbers[i] + 1;
    }
}

static void append_between(dice *dice, json_t *nodes, size_t count, int64_t least,
                           int64_t most, int64_t reach) {
    for (size_t i = 0; i < count; i++) {
        int64_t value = dice_between(dice, least, most);
        bus_append(nodes, value, dice_between(dice, -reach, reach));
    }
}

enum { MOST_ROLLED = 6 };

static json_t *make_single(dice *dice) {
    return question_of(dice, bus_roll_nodes(dice, 1, dice_reach(dice)));
}

static json_t *make_distinct(dice *dice) {
    int64_t reach = dice_reach(dice), values[MOST_ROLLED];
    size_t count = roll_count(dice);
    roll_rising(dice, values, count, reach);
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++)
        bus_append(nodes, values[i], dice_between(dice, -reach, reach));
    return question_of(dice, nodes);
}

// Truncating division errs in opposite directions on the two sides of zero.
static json_t *make_adjacent(dice *dice) {
    int64_t reach = dice_reach(dice);
    int64_t low = dice_between(dice, 0, reach - 1);
    if (dice->index % 2)
        low = -low - 1;
    json_t *nodes = json_array();
    append_between(dice, nodes, 1, low, low, reach);
    append_between(dice, nodes, 1, low + 1, low + 1, reach);
    append_between(dice, nodes, roll_count(dice) - 2, low, low + 1, reach);
    return question_of(dice, nodes);
}

// Nodes of one value with different priorities, which are often neighbours.
static json_t *roll_tie(dice *dice, int64_t value, int64_t reach) {
    int64_t priorities[MOST_ROLLED];
    size_t count = roll_count(dice);
    roll_rising(dice, priorities, count, reach);
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++)
        bus_append(nodes, value,
                   dice->index % 2 ? priorities[i] : priorities[0] + (int64_t)i);
    return nodes;
}

static json_t *make_equal_value(dice *dice) {
    int64_t reach = dice_reach(dice), top = dice_between(dice, 1 - reach, reach);
    json_t *nodes = roll_tie(dice, top, reach);
    append_between(dice, nodes, dice_below(dice, 4), -reach, top - 1, reach);
    return question_of(dice, nodes);
}

static json_t *make_all_equal(dice *dice) {
    int64_t reach = dice_reach(dice), value = dice_between(dice, -reach, reach);
    return question_of(dice, roll_tie(dice, value, reach));
}

static json_t *make_twins(dice *dice) {
    int64_t reach = dice_reach(dice), top = dice_between(dice, 1 - reach, reach);
    int64_t priority = dice_between(dice, 1 - reach, reach);
    json_t *nodes = json_array();
    for (size_t i = 2 + dice_below(dice, 2); i > 0; i--)
        bus_append(nodes, top, priority);
    if (dice_flip(dice))
        bus_append(nodes, top, dice_between(dice, -reach, priority - 1));
    append_between(dice, nodes, dice_below(dice, 4), -reach, top - 1, reach);
    return question_of(dice, nodes);
}

static json_t *make_at_the_mean(dice *dice) {
    int64_t reach = dice_reach(dice), mean = dice_between(dice, -reach / 2, reach / 2);
    json_t *nodes = json_array();
    // The node at the mean drops on priority and stays on priority, by turns.
    bus_append(nodes, mean, dice->index % 2 ? reach : -reach);
    for (size_t pairs = 1 + dice_below(dice, 2); pairs > 0; pairs--) {
        int64_t gap = dice_between(dice, 1, reach / 2);
        append_between(dice, nodes, 1, mean - gap, mean - gap, reach - 1);
        append_between(dice, nodes, 1, mean + gap, mean + gap, reach - 1);
    }
    return question_of(dice, nodes);
}

static json_t *make_against(dice *dice) {
    int64_t values[MOST_ROLLED], priorities[MOST_ROLLED];
    size_t count = roll_count(dice);
    roll_rising(dice, values, count, dice_reach(dice));
    roll_rising(dice, priorities, count, dice_reach(dice));
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++)
        bus_append(nodes, values[i], priorities[count - 1 - i]);
    return question_of(dice, nodes);
}

static json_t *make_negative(dice *dice) {
    int64_t reach = dice_reach(dice);
    json_t *nodes = json_array();
    append_between(dice, nodes, roll_count(dice), -reach, -1, reach);
    return question_of(dice, nodes);
}

static json_t *make_slow(dice *dice) {
    bool longest = dice->index % 4 == 0;
    int64_t reach = longest ? bus_full_reach(dice) : dice_reach(dice);
    size_t most = longest ? SIZE_MAX : 3 + dice_below(dice, 8);
    return question_of(dice, bus_roll_ladder(dice, most, reach));
}

static int64_t roll_extreme(dice *dice, int64_t end) {
    int64_t inwards = dice_between(dice, 0, 2);
    return end < 0 ? end + inwards : end - inwards;
}

// By turns, the values reach the ends of the range, or they tie and the priorities do.
static json_t *make_extreme(dice *dice) {
    static const int64_t ends[] = {INT32_MAX, INT32_MIN};
    int64_t tie = dice_between(dice, -9, 9);
    size_t count = roll_count(dice);
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++) {
        size_t end = i == 0 ? dice->index / 2 % 2 : dice_below(dice, 2);
        int64_t number = roll_extreme(dice, ends[end]);
        if (dice->index % 2)
            bus_append(nodes, tie, number);
        else
            bus_append(nodes, number, dice_between(dice, INT32_MIN, INT32_MAX));
    }
    return question_of(dice, nodes);
}

static json_t *make_random(dice *dice) {
    size_t count = dice->index == 0 ? 0 : 2 + dice_below(dice, 15);
    int64_t reach = dice_flip(dice) ? 2 : dice_reach(dice);
    json_t *question = question_of(dice, bus_roll_nodes(dice, count, reach));
    if (dice->index % 3 == 2)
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
    {"random", "Any nodes, or none.", make_random, NULL, 0},
    {0},
};
