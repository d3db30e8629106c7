#include "oracle/topics/route/form.h"
#include "oracle/topics/route/route.h"

static const op closest = {
    .form = &route_closest_form,
    .sentence = "The spot on a route that is closest to a point.",
    .classes = route_closest_classes,
    .on_request = "heading-",
    .has_ties = true,
    .solve = route_solve_closest,
    .explain = route_explain_closest,
    .compare = route_compare,
    .shrink = route_shrink,
    .sketch = route_sketch,
    .draw = route_draw,
};

static const op candidates = {
    .form = &route_candidates_form,
    .sentence = "Each segment's closest spot to a point, with its projection.",
    .classes = route_candidates_classes,
    .solve = route_solve_candidates,
    .explain = route_explain_candidates,
    .shrink = route_shrink,
    .sketch = route_sketch,
    .draw = route_draw,
};

const op *const route_ops[] = {&closest, &candidates, NULL};
