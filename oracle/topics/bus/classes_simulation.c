#include "oracle/topics/bus/classes_simulation.h"

#include "oracle/topics/bus/form.h"

static bool is_plain(const bus_setup *setup) {
    return setup->arithmetic == BUS_EXACT && !setup->epoch;
}

static bool has_skew(const bus_setup *setup) {
    return setup->delay[0] != setup->delay[1] || setup->delay[1] != setup->delay[2];
}

static size_t count_live(const bus_setup *setup, size_t tick) {
    json_t *answer = bus_run(setup);
    size_t count = json_array_size(bus_live_at(answer, tick));
    json_decref(answer);
    return count;
}

static bool is_right_at(const bus_setup *setup, size_t tick) {
    json_t *answer = bus_run(setup), *rightful = bus_rightful(setup, tick);
    bool right = json_equal(bus_live_at(answer, tick), rightful);
    json_decref(answer);
    json_decref(rightful);
    return right;
}

// Whether some node falls silent and later sends again.
static bool has_comeback(const bus_setup *setup) {
    json_t *answer = bus_run(setup);
    bool found = false;
    for (size_t i = 0; i < setup->count; i++)
        for (size_t tick = 1; tick < setup->ticks; tick++)
            found |= bus_is_on(setup, i, tick - 1) &&
                     !bus_lists(bus_live_at(answer, tick - 1), i) &&
                     bus_lists(bus_live_at(answer, tick), i);
    json_decref(answer);
    return found;
}

// Whether the senders under `arithmetic` ever differ from the exact ones.
static bool misleads(bus_setup setup, bus_arithmetic arithmetic) {
    setup.arithmetic = arithmetic;
    json_t *narrow = bus_run(&setup);
    setup.arithmetic = BUS_EXACT;
    json_t *wide = bus_run(&setup);
    bool same =
        json_equal(json_object_get(narrow, "live"), json_object_get(wide, "live"));
    json_decref(narrow);
    json_decref(wide);
    return !same;
}

bool bus_is_ideal(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return is_plain(&setup) && setup.longest_delay == 0;
}

bool bus_is_delayed(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return is_plain(&setup) && setup.longest_delay > 0 && !has_skew(&setup);
}

bool bus_is_skewed(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return is_plain(&setup) && has_skew(&setup);
}

bool bus_contends_again(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return is_plain(&setup) && !has_skew(&setup) && has_comeback(&setup);
}

bool bus_flickers(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return is_plain(&setup) && setup.count == 1 && has_comeback(&setup);
}

bool bus_has_wrong_winner(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return is_plain(&setup) && setup.latch && has_skew(&setup) &&
           count_live(&setup, setup.ticks - 1) == 1 &&
           !is_right_at(&setup, setup.ticks - 1);
}

bool bus_is_deserted(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return is_plain(&setup) && setup.latch && !has_skew(&setup) &&
           count_live(&setup, setup.ticks - 1) == 0 &&
           !is_right_at(&setup, setup.ticks - 1);
}

bool bus_is_wide(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return is_plain(&setup) &&
           (misleads(setup, BUS_WRAP) || misleads(setup, BUS_DIFFERENCE));
}

bool bus_wrap_misleads(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return !setup.epoch && setup.arithmetic == BUS_WRAP && misleads(setup, BUS_WRAP);
}

bool bus_difference_cures(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return !setup.epoch && setup.arithmetic == BUS_DIFFERENCE &&
           misleads(setup, BUS_WRAP) && !misleads(setup, BUS_DIFFERENCE);
}

bool bus_difference_misleads(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return !setup.epoch && setup.arithmetic == BUS_DIFFERENCE &&
           misleads(setup, BUS_DIFFERENCE);
}

bool bus_ties_when_wrapped(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    if (setup.epoch || setup.arithmetic == BUS_EXACT || setup.count == 0)
        return false;
    int64_t value = bus_part(setup.nodes, 0, BUS_VALUE);
    for (size_t i = 1; i < setup.count; i++)
        if (bus_part(setup.nodes, i, BUS_VALUE) != value)
            return false;
    return (value < 0 ? -value : value) * (int64_t)setup.count > UINT32_MAX;
}

bool bus_has_safe_epochs(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return setup.arithmetic == BUS_EXACT &&
           setup.epoch >= bus_safe_epoch(setup.count, setup.longest_delay);
}

bool bus_needs_whole_epoch(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return bus_has_safe_epochs(question) && setup.epoch >= 2 &&
           setup.ticks >= setup.epoch && !is_right_at(&setup, setup.epoch - 2);
}

bool bus_has_short_epoch(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return setup.arithmetic == BUS_EXACT && setup.epoch > 0 &&
           setup.ticks >= setup.epoch && !is_right_at(&setup, setup.epoch - 1);
}

static bool reaches_an_end(const bus_setup *setup) {
    for (size_t i = 0; i < 2 * setup->count; i++) {
        int64_t number =
            bus_part(setup->nodes, i / 2, i % 2 ? BUS_PRIORITY : BUS_VALUE);
        if (number == INT32_MIN || number == INT32_MAX)
            return true;
    }
    return false;
}

bool bus_runs_to_extremes(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return is_plain(&setup) && reaches_an_end(&setup);
}

bool bus_has_extreme_epochs(const json_t *question) {
    bus_setup setup = bus_setup_of(question);
    return setup.arithmetic == BUS_EXACT && setup.epoch > 0 &&
           (setup.longest_delay == BUS_MOST_DELAY || reaches_an_end(&setup));
}
