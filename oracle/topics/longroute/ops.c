#include "oracle/topics/longroute/form.h"
#include "oracle/topics/longroute/longroute.h"

static const op closest_many = {
    .form = &route_closest_many_form,
    .sentence = "The closest spot on one route to each of many points.",
    .classes = many_classes,
    .has_ties = true,
    .solve = many_solve,
    .explain = many_explain,
    .compare = many_compare,
    .shrink = many_shrink,
    .sketch = many_sketch,
    .draw = many_draw,
};

static const op follow = {
    .form = &route_follow_form,
    .sentence = "Where a follower is on a route after each move of a point.",
    .classes = follow_classes,
    .on_request = "heading-",
    .solve = follow_solve,
    .explain = follow_explain,
    .shrink = follow_shrink,
    .sketch = many_sketch,
    .draw = follow_draw,
};

const op *const longroute_ops[] = {&closest_many, &follow, NULL};
