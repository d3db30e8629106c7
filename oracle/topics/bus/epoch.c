// The op bus.epoch: how long an epoch must be.
#include "oracle/topics/bus/certify.h"

static size_t count_of(const json_t *question) {
    return (size_t)json_integer_value(json_object_get(question, "count"));
}

static size_t longest_delay(const json_t *question) {
    return bus_setup_of(question).longest_delay;
}

json_t *bus_epoch(const json_t *question) {
    size_t ticks = bus_safe_epoch(count_of(question), longest_delay(question));
    bus_certify_epoch_length(count_of(question), longest_delay(question), ticks);
    return json_pack("{sI}", "ticks", (json_int_t)ticks);
}

void bus_explain_epoch(const json_t *question, working *steps) {
    size_t count = count_of(question), longest = longest_delay(question);
    size_t rounds = count > 0 ? count - 1 : 0;
    working_step(steps, "", "n = %zu, so the most rounds are %zu.", count, rounds);
    working_step(steps, "", "D = %zu, so a round takes %zu.", longest, longest + 1);
    working_step(steps, "ticks", "ticks = %zu·%zu + 1 = %zu", rounds, longest + 1,
                 bus_safe_epoch(count, longest));
}

// Each signal in turn is the slowest.
static json_t *question_of(rng *rng, int64_t count, int64_t longest) {
    json_t *delay = json_array();
    for (size_t i = 0; i < BUS_SIGNALS; i++) {
        bool slowest = i == rng->index % BUS_SIGNALS;
        json_array_append_new(
            delay, json_integer(slowest ? longest : rng_between(rng, 0, longest - 1)));
    }
    return json_pack("{sI so}", "count", (json_int_t)count, "delay", delay);
}

static json_t *make_alone(rng *rng) {
    return question_of(rng, (int64_t)(rng->index % 2), rng_between(rng, 1, 100));
}

static json_t *make_extreme(rng *rng) {
    int64_t inset = (int64_t)(rng->index / BUS_SIGNALS % 10);
    return question_of(rng, INT32_MAX - inset, INT32_MAX - inset);
}

static json_t *make_random(rng *rng) {
    int64_t count = rng_between(rng, 2, rng_bound(rng));
    if (rng->index % 4 == 3)
        return json_pack("{sI}", "count", (json_int_t)count);
    return question_of(rng, count, rng_between(rng, 1, rng_bound(rng)));
}

static bool is_alone(const json_t *question) {
    return count_of(question) <= 1;
}

static bool is_extreme(const json_t *question) {
    return bus_safe_epoch(count_of(question), longest_delay(question)) > UINT32_MAX;
}

const case_class bus_epoch_classes[] = {
    {"alone", "One node or none, so no rounds.", make_alone, is_alone, 0},
    {"extreme", "The length does not fit 32 bits.", make_extreme, is_extreme, NO_LIMIT},
    {"random", "Any count and delays.", make_random, NULL, 0},
    {0},
};
