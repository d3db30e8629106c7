// A simulated bus in words, and as a timeline for the terminal.
#include "oracle/picture/canvas.h"
#include "oracle/topics/bus/solve_simulation.h"

enum { MOST_EXPLAINED_TICKS = 40, MOST_SKETCHED_NODES = 5 };

static void explain_setup(const bus_setup *setup, working *steps) {
    working_step(steps, "",
                 "Tick t reads S from tick t−%zu, N from t−%zu, P from t−%zu.",
                 setup->delay[0] + 1, setup->delay[1] + 1, setup->delay[2] + 1);
    if (setup->arithmetic == BUS_WRAP)
        working_step(steps, "", "Sums and products wrap at 32 bits.");
    if (setup->arithmetic == BUS_DIFFERENCE)
        working_step(steps, "", "Sums, A·N − S and p·N − P wrap at 32 bits.");
    if (!setup->epoch)
        working_step(steps, "", "%s",
                     setup->latch ? "A node that drops stays out."
                                  : "Nobody latches: a node that drops may come back.");
}

static const char *event(const bus_setup *setup, size_t tick) {
    if (setup->epoch) {
        size_t age = tick % setup->epoch;
        if (age == 0)
            return "new epoch";
        return age % (setup->longest_delay + 1) == 0 ? "decide" : "wait";
    }
    bool joins = false, leaves = false;
    for (size_t i = 0; i < setup->count; i++) {
        bool was_on = tick > 0 && bus_is_on(setup, i, tick - 1);
        joins |= !was_on && bus_is_on(setup, i, tick);
        leaves |= was_on && !bus_is_on(setup, i, tick);
    }
    static const char *const events[] = {"", "join", "leave", "join, leave"};
    return events[joins + 2 * leaves];
}

static void explain_tick(const bus_setup *setup, const json_t *answer, size_t tick,
                         working *steps) {
    const json_t *seen = json_array_get(json_object_get(answer, "seen"), tick);
    text fields = {0}, live = {0};
    text_printf(&fields, "live.%zu,seen.%zu", tick, tick);
    bus_add_indices(&live, bus_live_at(answer, tick), 13);
    const char *what = event(setup, tick);
    working_step(steps, text_string(&fields), "%zu\t%s\t%s\t%s\t%s%s%s", tick,
                 q_text(q_item(seen, 0)), q_text(q_item(seen, 1)),
                 q_text(q_item(seen, 2)), text_string(&live), *what ? "\t" : "", what);
    text_free(&fields);
    text_free(&live);
}

void bus_explain_ticks(const json_t *question, working *steps) {
    bus_setup setup = bus_setup_of(question);
    size_t ticks = setup.ticks;
    setup.ticks = ticks < MOST_EXPLAINED_TICKS ? ticks : MOST_EXPLAINED_TICKS;
    json_t *answer = bus_run(&setup);
    explain_setup(&setup, steps);
    working_step(steps, "", "tick\tsees S\tN\tP\tsending\tevent");
    for (size_t tick = 0; tick < setup.ticks; tick++)
        explain_tick(&setup, answer, tick, steps);
    if (ticks > setup.ticks)
        working_step(steps, "live,seen", "…and so on, for %zu ticks in all.", ticks);
    json_decref(answer);
}

static int tick_column(size_t tick) {
    return 8 + 3 * (int)tick;
}

static void sketch_node(canvas *picture, int row, const bus_setup *setup, size_t node,
                        const json_t *expected, const json_t *shown) {
    for (size_t tick = 0; tick < setup->ticks; tick++) {
        bool sends = bus_lists(bus_live_at(shown, tick), node);
        bool right = sends == bus_lists(bus_live_at(expected, tick), node);
        const char *silent = bus_is_on(setup, node, tick) ? "·" : " ";
        canvas_write(picture, tick_column(tick), row, right ? INK_FIRST : INK_WRONG,
                     "%s%s", sends ? "█" : silent, right ? "" : "!");
    }
}

static bool differs_on(const bus_setup *setup, size_t node, const json_t *expected,
                       const json_t *actual) {
    if (!json_object_get(actual, "live"))
        return false;
    for (size_t tick = 0; tick < setup->ticks; tick++)
        if (bus_lists(bus_live_at(actual, tick), node) !=
            bus_lists(bus_live_at(expected, tick), node))
            return true;
    return false;
}

void bus_sketch_timeline(const json_t *question, const json_t *expected,
                         const json_t *actual, text *out) {
    bus_setup setup = bus_setup_of(question);
    if (setup.count > MOST_SKETCHED_NODES || tick_column(setup.ticks) > CANVAS_COLUMNS)
        return;
    canvas picture = {0};
    int row = 0;
    canvas_write(&picture, 0, row, INK_PLAIN, "tick");
    for (size_t tick = 0; tick < setup.ticks; tick++)
        canvas_write(&picture, tick_column(tick), row, INK_PLAIN, "%zu", tick);
    for (size_t i = 0; i < setup.count; i++) {
        canvas_write(&picture, 0, ++row, INK_PLAIN, "node %zu", i);
        sketch_node(&picture, row, &setup, i, expected, expected);
        if (differs_on(&setup, i, expected, actual)) {
            canvas_write(&picture, 1, ++row, INK_WRONG, "yours");
            sketch_node(&picture, row, &setup, i, expected, actual);
        }
    }
    canvas_write(&picture, tick_column(0), ++row, INK_FAINT,
                 "█ sending   · on, but silent");
    canvas_print(&picture, out);
}
