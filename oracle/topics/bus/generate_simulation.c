#include "oracle/topics/bus/classes_simulation.h"
#include "oracle/topics/bus/form.h"

// The exercises state these. Only the class `epoch-extreme` has a longer delay.
enum { LONGEST_DELAY = 7, LONGEST_RUN = 500 };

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
static json_t *question_of(rng *rng, json_t *nodes, int64_t ticks, delays delay,
                           bool latch) {
    for (size_t i = 0; i < json_array_size(nodes); i++)
        if (json_array_size(json_array_get(nodes, i)) == BUS_JOINS)
            set_shift(nodes, i, 0, 0);
    rng_shuffle(rng, nodes);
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

// Each signal in turn is the latest, and now and then the next one ties with it.
static delays random_skew(rng *rng, int64_t longest) {
    int64_t each[BUS_SIGNALS];
    for (size_t i = 0; i < BUS_SIGNALS; i++)
        each[i] = rng_between(rng, 0, longest - 1);
    each[rng->index % BUS_SIGNALS] = longest;
    if (rng->index / BUS_SIGNALS % 4 == 2)
        each[(rng->index + 1) % BUS_SIGNALS] = longest;
    return (delays){each[0], each[1], each[2]};
}

static int64_t random_longest(rng *rng) {
    return rng->index % 5 == 4 ? LONGEST_DELAY : rng_between(rng, 1, 3);
}

// Nodes that come and go. A reach of 2 makes ties.
static json_t *random_crowd(rng *rng, size_t count, int64_t ticks) {
    json_t *nodes = bus_random_nodes(rng, count, rng_bool(rng) ? 2 : rng_bound(rng));
    for (size_t i = 0; i < count; i++) {
        int64_t joins = rng_bool(rng) ? 0 : rng_between(rng, 1, ticks / 2 + 1);
        int64_t stay = rng_between(rng, 1, ticks);
        set_shift(nodes, i, joins, rng_bool(rng) ? joins + stay : 0);
    }
    return nodes;
}

static json_t *random_run(rng *rng, delays delay) {
    int64_t ticks = rng_between(rng, 6, 14) + delay.value;
    json_t *nodes = random_crowd(rng, 2 + rng_below(rng, 3), ticks);
    return question_of(rng, nodes, ticks, delay, rng->index % 2);
}

static json_t *make_ideal(rng *rng) {
    return random_run(rng, level(0));
}

static json_t *make_delay(rng *rng) {
    return random_run(rng, level(random_longest(rng)));
}

static json_t *make_skew(rng *rng) {
    return random_run(rng, random_skew(rng, random_longest(rng)));
}

// Two nodes, of which node 0 has the greater value, and both are at least `least`.
static json_t *random_rivals(rng *rng, int64_t least, int64_t reach) {
    int64_t low = rng_between(rng, least, reach - 1);
    int64_t high = rng_between(rng, low + 1, reach);
    json_t *nodes = json_array();
    bus_append(nodes, high, rng_between(rng, 0, reach));
    bus_append(nodes, low, rng_between(rng, 0, reach));
    return nodes;
}

// A newcomer pulls the mean below the loser of a contest that was over.
static json_t *make_comeback(rng *rng) {
    int64_t reach = rng_bound(rng), delay = rng_between(rng, 0, 2);
    json_t *nodes = random_rivals(rng, 0, reach / 2);
    int64_t mirror = 2 * bus_part(nodes, 1, BUS_VALUE) - bus_part(nodes, 0, BUS_VALUE);
    bus_append(nodes, rng_between(rng, -reach, mirror - 1), 0);
    int64_t joins = delay + rng_between(rng, 1, 4);
    set_shift(nodes, 2, joins, 0);
    return question_of(rng, nodes, joins + 2 * delay + 3, level(delay), false);
}

// The node sees its own value before its own count.
static json_t *make_flicker(rng *rng) {
    int64_t reach = rng_bound(rng), value = rng_between(rng, 1, reach);
    json_t *nodes = json_array();
    bus_append(nodes, value, rng_between(rng, -reach, reach));
    delays delay = level(rng_between(rng, 0, 2));
    delay.count++;
    int64_t joins = rng_between(rng, 0, 3);
    set_shift(nodes, 0, joins, 0);
    return question_of(rng, nodes, joins + 3 * delay.count + 2, delay, false);
}

// Skew knocks out the greater node, and the lesser takes over on the same tick.
static json_t *make_wrong_winner(rng *rng) {
    json_t *nodes = random_rivals(rng, 1, rng_bound(rng));
    int64_t joins = rng_between(rng, 0, 4), ticks = joins + rng_between(rng, 3, 6);
    set_shift(nodes, 0, joins, 0);
    set_shift(nodes, 1, joins + 1, 0);
    return question_of(rng, nodes, ticks, (delays){0, 1, 0}, true);
}

static json_t *make_deserted(rng *rng) {
    int64_t reach = rng_bound(rng), delay = rng_between(rng, 0, 3);
    json_t *nodes = random_rivals(rng, -reach, reach);
    int64_t leaves = delay + rng_between(rng, 1, 4);
    set_shift(nodes, 0, 0, leaves);
    return question_of(rng, nodes, leaves + delay + 3, level(delay), true);
}

// Two nodes whose doubled numbers lie on opposite sides of a wrap. The numbers are
// values, or else priorities under a tie.
static json_t *random_straddle(rng *rng, int64_t low, int64_t high) {
    bool in_priority = rng->index % 3 == 2;
    int64_t tie = rng_between(rng, -9, 9), sign = rng_bool(rng) ? 1 : -1;
    json_t *nodes = json_array();
    bus_append(nodes, in_priority ? tie : sign * low, in_priority ? sign * low : 1);
    bus_append(nodes, in_priority ? tie : sign * high, in_priority ? sign * high : 2);
    int64_t delay = rng_between(rng, 0, 2);
    return question_of(rng, nodes, 2 * delay + 4, level(delay), rng->index % 2);
}

#define HALF_WRAP (INT64_C(1) << 30)

static json_t *random_close_pair(rng *rng) {
    int64_t gap = rng_bound(rng) / 4, low = HALF_WRAP - rng_between(rng, 1, gap);
    return random_straddle(rng, low, HALF_WRAP + rng_between(rng, 1, gap));
}

static json_t *random_far_pair(rng *rng) {
    int64_t gap = rng_bound(rng) / 4, low = -HALF_WRAP - rng_between(rng, 1, gap);
    return random_straddle(rng, low, HALF_WRAP + rng_between(rng, 1, gap));
}

static json_t *in_arithmetic(json_t *question, const char *word) {
    json_object_set_new(question, "arithmetic", json_string(word));
    return question;
}

static json_t *make_wide(rng *rng) {
    return rng->index / 2 % 2 ? random_close_pair(rng) : random_far_pair(rng);
}

static json_t *make_wrap(rng *rng) {
    return in_arithmetic(make_wide(rng), "wrap");
}

static json_t *make_difference(rng *rng) {
    return in_arithmetic(random_close_pair(rng), "difference");
}

static json_t *make_far_difference(rng *rng) {
    return in_arithmetic(random_far_pair(rng), "difference");
}

// Only a tie shows a product that is out by one.
static json_t *make_wrapped_tie(rng *rng) {
    int64_t count = rng_between(rng, 3, 5), sign = rng_bool(rng) ? 1 : -1;
    int64_t value = sign * rng_between(rng, 4 * HALF_WRAP / count + 1, INT32_MAX);
    json_t *nodes = json_array();
    for (int64_t priority = 0; priority < count; priority++)
        bus_append(nodes, value, priority);
    json_t *question = question_of(rng, nodes, 4, level(0), rng_bool(rng));
    return in_arithmetic(question, rng->index % 2 ? "wrap" : "difference");
}

static json_t *make_epoch(rng *rng) {
    size_t count = 2 + rng_below(rng, 2), longest = 1 + rng_below(rng, 2);
    int64_t epoch = (int64_t)(bus_safe_epoch(count, longest) + rng_below(rng, 3));
    int64_t ticks = 2 * epoch + rng_between(rng, 1, epoch);
    json_t *nodes = random_crowd(rng, count, ticks);
    delays delay = random_skew(rng, (int64_t)longest);
    json_t *question = question_of(rng, nodes, ticks, delay, false);
    set_integer(question, "epoch", epoch);
    return question;
}

static json_t *random_ladder_epochs(rng *rng, int64_t shortfall) {
    int64_t reach = rng_bound(rng), longest = rng_between(rng, 0, 2);
    json_t *nodes = bus_random_ladder(rng, 3 + rng_below(rng, 2), reach);
    int64_t epoch =
        (int64_t)bus_safe_epoch(json_array_size(nodes), (size_t)longest) - shortfall;
    delays delay = longest ? random_skew(rng, longest) : level(0);
    json_t *question = question_of(rng, nodes, 2 * epoch, delay, false);
    set_integer(question, "epoch", epoch);
    return question;
}

static json_t *make_slow_epoch(rng *rng) {
    return random_ladder_epochs(rng, 0);
}

static json_t *make_short_epoch(rng *rng) {
    return random_ladder_epochs(rng, 1);
}

// A node at each end of int32_t and one next to it: in value, or else in priority. The
// first two cases have a crowd of them.
static json_t *random_ends(rng *rng) {
    static const int64_t ends[] = {INT32_MAX, INT32_MAX - 1, INT32_MIN, INT32_MIN + 1};
    size_t count = rng->index < 2 ? BUS_MOST_SIMULATED : 2 + rng->index / 4 % 3;
    json_t *nodes = json_array();
    for (size_t i = 0; i < count; i++) {
        int64_t end = ends[(i + rng->index / 2 * 2) % 4],
                other = rng_between(rng, -9, 9);
        bus_append(nodes, rng->index % 2 ? ends[rng->index / 2 % 4] : end,
                   rng->index % 2 ? end : other);
    }
    return nodes;
}

static json_t *make_extreme(rng *rng) {
    json_t *nodes = random_ends(rng);
    int64_t ticks = rng->index == 2 ? LONGEST_RUN : rng_between(rng, 4, 8);
    return question_of(rng, nodes, ticks, level(0), rng_bool(rng));
}

// By turns: extreme nodes, epochs of one tick, and once for each signal the longest
// delay, with a ladder that keeps the nodes deciding for most of the longest epoch.
static json_t *make_extreme_epoch(rng *rng) {
    bool longest = rng->index >= 12 && rng->index < 12 + BUS_SIGNALS;
    json_t *nodes = longest ? bus_random_ladder(rng, 5, INT32_MAX) : random_ends(rng);
    int64_t epoch = longest ? LONGEST_RUN : rng->index % 16 == 15 ? 1 : 7;
    delays delay = random_skew(rng, longest ? BUS_MOST_DELAY : 1);
    json_t *question =
        question_of(rng, nodes, longest ? epoch : epoch + 3, delay, false);
    set_integer(question, "epoch", epoch);
    return question;
}

static json_t *make_random(rng *rng) {
    static const char *const words[] = {"exact", "wrap", "difference"};
    int64_t ticks = rng_between(rng, 1, 20);
    json_t *nodes = random_crowd(rng, rng->index % 7, ticks);
    delays delay = random_skew(rng, random_longest(rng));
    json_t *question = question_of(rng, nodes, ticks, delay, rng_bool(rng));
    if (rng_bool(rng))
        set_integer(question, "epoch", rng_between(rng, 1, 9));
    return in_arithmetic(question, words[rng_below(rng, COUNT_OF(words))]);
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
    {"extreme", "Exact arithmetic, with a node at an end of int32_t.", make_extreme,
     bus_runs_to_extremes, NO_LIMIT},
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
    {"epoch-extreme", "Epochs with the longest delay, or a node at an end of int32_t.",
     make_extreme_epoch, bus_has_extreme_epochs, NO_LIMIT},
    {"random", "Any settings, with any nodes or none.", make_random, NULL, 0},
    {0},
};
