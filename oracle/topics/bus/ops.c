#include "oracle/topics/bus/form.h"
#include "oracle/topics/bus/solve_simulation.h"

static const op arbitrate = {
    .form = &bus_arbitrate_form,
    .sentence = "Which nodes are left on a bus that adds, and who drops in each round.",
    .classes = bus_arbitrate_classes,
    .solve = bus_arbitrate,
    .explain = bus_explain_rounds,
    .sketch = bus_sketch_rounds,
    .draw = bus_draw_rounds,
};

static const op simulate = {
    .form = &bus_simulate_form,
    .sentence = "Who sends on each tick of a bus with delays, and the sums they see.",
    .classes = bus_simulate_classes,
    .solve = bus_simulate,
    .explain = bus_explain_ticks,
    .shrink = bus_shrink_run,
    .sketch = bus_sketch_timeline,
    .draw = bus_draw_timeline,
};

static const op epoch = {
    .form = &bus_epoch_form,
    .sentence = "The shortest epoch that is long enough for any nodes.",
    .classes = bus_epoch_classes,
    .cases = 200,
    .solve = bus_epoch,
    .explain = bus_explain_epoch,
};

const op *const bus_ops[] = {&arbitrate, &simulate, &epoch, NULL};
