#include "oracle/bus/simulate_holds.h"

// No generated delay is longer, which the exercise `tick-delay` relies on.
enum { LONGEST_DELAY = 7 };

typedef struct {
    int64_t value, count, priority;
} delays;

static void set_integer(json_t *question, const char *name, int64_t number) {
    json_object_set_new(question, name, json_integer(number));
}

// `leaves` is 0 for never.
static void set_shift(json_t *nodes, size_t index, int64_t joins, int64_t leaves) {
    json_t *node = json_array_get(nodes, index);
    json_array_append_new(node, json_integer(joins));
    json_array_append_new(node, leaves ? json_integer(leaves) : json_null());
}

// Nodes that have no shift yet are on throughout.
static json_t *question_of(dice *dice, json_t *nodes, int64_t ticks, delays delay,
                           bool latch) {
    for (size_t i = 0; i < json_array_size(nodes); i++)
        if (json_array_size(json_array_get(nodes, i)) == BUS_JOINS)
            set_shift(nodes, i, 0, 0);
    dice_shuffle(dice, nodes);
    json_t *question = json_pack("{so sI}", "nodes", nodes, "ticks", (json_int_t)ticks);
    if (delay.value || delay.count || delay.priority)
        json_object_set_new(question, "delay",
                            json_pack("[III]", (json_int_t)delay.value,
                                      (json_int_t)delay.count,
                                      (json_int_t)delay.priority));
    if (latch)
        json_object_set_new(question, "latch", json_true());
    return question;
}

static delays level(int64_t delay) {
    return (delays){delay, delay, delay};
}

// Each signal in turn is later than the other two.
static delays roll_skew(dice *dice, int64_t longest) {
    int64_t each[BUS_SIGNALS];
    for (size_t i = 0; i < BUS_SIGNALS; i++)
        each[i] = dice_between(dice, 0, longest - 1);
    each[dice->index % BUS_SIGNALS] = longest;
    return (delays){each[0], each[1], each[2]};
}

static int64_t roll_longest(dice *dice) {
    return dice->index % 5 == 4 ? LONGEST_DELAY : dice_between(dice, 1, 3);
}

// Nodes that come and go. A reach of 2 makes ties.
static json_t *roll_crowd(dice *dice, size_t count, int64_t ticks) {
    json_t *nodes = bus_roll_nodes(dice, count, dice_flip(dice) ? 2 : dice_reach(dice));
    for (size_t i = 0; i < count; i++) {
        int64_t joins = dice_flip(dice) ? 0 : dice_between(dice, 1, ticks / 2 + 1);
        int64_t stay = dice_between(dice, 1, ticks);
        set_shift(nodes, i, joins, dice_flip(dice) ? joins + stay : 0);
    }
    return nodes;
}

static json_t *roll_run(dice *dice, delays delay) {
    int64_t ticks = dice_between(dice, 6, 14) + delay.value;
    json_t *nodes = roll_crowd(dice, 2 + dice_below(dice, 3), ticks);
    return question_of(dice, nodes, ticks, delay, dice->index % 2);
}

static json_t *make_ideal(dice *dice) {
    return roll_run(dice, level(0));
}

static json_t *make_delay(dice *dice) {
    return roll_run(dice, level(roll_longest(dice)));
}

static json_t *make_skew(dice *dice) {
    return roll_run(dice, roll_skew(dice, roll_longest(dice)));
}

// Two nodes, of which node 0 has the greater value, and both are at least `least`.
static json_t *roll_rivals(dice *dice, int64_t least, int64_t reach) {
    int64_t low = dice_between(dice, least, reach - 1);
    int64_t high = dice_between(dice, low + 1, reach);
    json_t *nodes = json_array();
    bus_append(nodes, high, dice_between(dice, 0, reach));
    bus_append(nodes, low, dice_between(dice, 0, reach));
    return nodes;
}

// A newcomer pulls the mean below the loser of a contest that was over.
static json_t *make_comeback(dice *dice) {
    int64_t reach = dice_reach(dice), delay = dice_between(dice, 0, 2);
    json_t *nodes = roll_rivals(dice, 0, reach / 2);
    int64_t mirror = 2 * bus_part(nodes, 1, BUS_VALUE) - bus_part(nodes, 0, BUS_VALUE);
    bus_append(nodes, dice_between(dice, -reach, mirror - 1), 0);
    int64_t joins = delay + dice_between(dice, 1, 4);
    set_shift(nodes, 2, joins, 0);
    return question_of(dice, nodes, joins + 2 * delay + 3, level(delay), false);
}

// The node sees its own value before its own count.
static json_t *make_flicker(dice *dice) {
    int64_t reach = dice_reach(dice), value = dice_between(dice, 1, reach);
    json_t *nodes = json_array();
    bus_append(nodes, value, dice_between(dice, -reach, reach));
    delays delay = level(dice_between(dice, 0, 2));
    delay.count++;
    int64_t joins = dice_between(dice, 0, 3);
    set_shift(nodes, 0, joins, 0);
    return question_of(dice, nodes, joins + 3 * delay.count + 2, delay, false);
}

// Skew knocks out the greater node, and the lesser takes over on the same tick.
static json_t *make_wrong_winner(dice *dice) {
    json_t *nodes = roll_rivals(dice, 1, dice_reach(dice));
    int64_t joins = dice_between(dice, 0, 4), ticks = joins + dice_between(dice, 3, 6);
    set_shift(nodes, 0, joins, 0);
    set_shift(nodes, 1, joins + 1, 0);
    return question_of(dice, nodes, ticks, (delays){0, 1, 0}, true);
}

static json_t *make_deserted(dice *dice) {
    int64_t reach = dice_reach(dice), delay = dice_between(dice, 0, 3);
    json_t *nodes = roll_rivals(dice, -reach, reach);
    int64_t leaves = delay + dice_between(dice, 1, 4);
    set_shift(nodes, 0, 0, leaves);
    return question_of(dice, nodes, leaves + delay + 3, level(delay), true);
}

// Two nodes whose doubled numbers lie on opposite sides of a wrap. The numbers are
// values, or else priorities under a tie.
static json_t *roll_straddle(dice *dice, int64_t low, int64_t high) {
    bool in_priority = dice->index % 3 == 2;
    int64_t tie = dice_between(dice, -9, 9), sign = dice_flip(dice) ? 1 : -1;
    json_t *nodes = json_array();
    bus_append(nodes, in_priority ? tie : sign * low, in_priority ? sign * low : 1);
    bus_append(nodes, in_priority ? tie : sign * high, in_priority ? sign * high : 2);
    int64_t delay = dice_between(dice, 0, 2);
    return question_of(dice, nodes, 2 * delay + 4, level(delay), dice->index % 2);
}

#define HALF_WRAP (INT64_C(1) << 30)

static json_t *roll_close_pair(dice *dice) {
    int64_t gap = dice_reach(dice) / 4, low = HALF_WRAP - dice_between(dice, 1, gap);
    return roll_straddle(dice, low, HALF_WRAP + dice_between(dice, 1, gap));
}

static json_t *roll_far_pair(dice *dice) {
    int64_t gap = dice_reach(dice) / 4, low = -HALF_WRAP - dice_between(dice, 1, gap);
    return roll_straddle(dice, low, HALF_WRAP + dice_between(dice, 1, gap));
}

static json_t *in_arithmetic(json_t *question, const char *word) {
    json_object_set_new(question, "arithmetic", json_string(word));
    return question;
}

static json_t *make_wide(dice *dice) {
    return dice->index / 2 % 2 ? roll_close_pair(dice) : roll_far_pair(dice);
}

static json_t *make_wrap(dice *dice) {
    return in_arithmetic(make_wide(dice), "wrap");
}

static json_t *make_difference(dice *dice) {
    return in_arithmetic(roll_close_pair(dice), "difference");
}

static json_t *make_far_difference(dice *dice) {
    return in_arithmetic(roll_far_pair(dice), "difference");
}

// Only a tie shows a product that is out by one.
static json_t *make_wrapped_tie(dice *dice) {
    int64_t count = dice_between(dice, 3, 5), sign = dice_flip(dice) ? 1 : -1;
    int64_t value = sign * dice_between(dice, 4 * HALF_WRAP / count + 1, INT32_MAX);
    json_t *nodes = json_array();
    for (int64_t priority = 0; priority < count; priority++)
        bus_append(nodes, value, priority);
    json_t *question = question_of(dice, nodes, 4, level(0), dice_flip(dice));
    return in_arithmetic(question, dice->index % 2 ? "wrap" : "difference");
}

static json_t *make_epoch(dice *dice) {
    size_t count = 2 + dice_below(dice, 2), longest = 1 + dice_below(dice, 2);
    int64_t epoch = (int64_t)(bus_safe_epoch(count, longest) + dice_below(dice, 3));
    int64_t ticks = 2 * epoch + dice_between(dice, 1, epoch);
    json_t *nodes = roll_crowd(dice, count, ticks);
    delays delay = roll_skew(dice, (int64_t)longest);
    json_t *question = question_of(dice, nodes, ticks, delay, false);
    set_integer(question, "epoch", epoch);
    return question;
}

static json_t *roll_ladder_epochs(dice *dice, int64_t shortfall) {
    int64_t reach = dice_reach(dice), longest = dice_between(dice, 0, 2);
    json_t *nodes = bus_roll_ladder(dice, 3 + dice_below(dice, 2), reach);
    int64_t epoch =
        (int64_t)bus_safe_epoch(json_array_size(nodes), (size_t)longest) - shortfall;
    delays delay = longest ? roll_skew(dice, longest) : level(0);
    json_t *question = question_of(dice, nodes, 2 * epoch, delay, false);
    set_integer(question, "epoch", epoch);
    return question;
}

static json_t *make_slow_epoch(dice *dice) {
    return roll_ladder_epochs(dice, 0);
}

static json_t *make_short_epoch(dice *dice) {
    return roll_ladder_epochs(dice, 1);
}

static json_t *make_random(dice *dice) {
    static const char *const words[] = {"exact", "wrap", "difference"};
    int64_t ticks = dice_between(dice, 1, 20);
    json_t *nodes = roll_crowd(dice, dice->index % 7, ticks);
    delays delay = roll_skew(dice, roll_longest(dice));
    json_t *question = question_of(dice, nodes, ticks, delay, dice_flip(dice));
    if (dice_flip(dice))
        set_integer(question, "epoch", dice_between(dice, 1, 9));
    return in_arithmetic(question, words[dice_below(dice, COUNT_OF(words))]);
}

const case_class bus_simulate_classes[] = {
    {"no-delay", "Nodes come and go, and read the tick before.", make_ideal,
     bus_is_ideal, 0},
    {"delay", "All three sums are equally late.", make_delay, bus_is_delayed, 0},
    {"skew", "One sum is later than another.", make_skew, bus_is_skewed, 0},
    {"contends-again", "With no skew, a node that had lost sends again.", make_comeback,
     bus_contends_again, 0},
    {"flicker", "A lone node knocks itself off the bus and comes back.", make_flicker,
     bus_flickers, 0},
    {"wrong-winner", "Skew and latches leave a lesser node alone on the bus.",
     make_wrong_winner, bus_has_wrong_winner, 0},
    {"winner-leaves", "The bus ends empty while a latched node is still on.",
     make_deserted, bus_is_deserted, 0},
    {"wide", "Exact arithmetic, on nodes that 32 bits would misjudge.", make_wide,
     bus_is_wide, NO_LIMIT},
    {"wrap", "Wrapped products change who sends.", make_wrap, bus_wrap_misleads,
     NO_LIMIT},
    {"difference",
     "Wrapped products would mislead, and the wrapped difference does not.",
     make_difference, bus_difference_cures, NO_LIMIT},
    {"difference-wraps", "The difference itself does not fit 32 bits.",
     make_far_difference, bus_difference_misleads, NO_LIMIT},
    {"wrapped-tie", "All the values are equal, and their sum wraps right round.",
     make_wrapped_tie, bus_ties_when_wrapped, NO_LIMIT},
    {"epoch", "Epochs that are long enough for any nodes.", make_epoch,
     bus_has_safe_epochs, 0},
    {"epoch-slow", "The winner is found only on an epoch's last tick.", make_slow_epoch,
     bus_needs_whole_epoch, 0},
    {"epoch-short", "An epoch ends before the winner is found.", make_short_epoch,
     bus_has_short_epoch, 0},
    {"random", "Any settings, with any nodes or none.", make_random, NULL, 0},
    {0},
};
