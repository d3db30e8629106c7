#include "oracle/topics/ray/form.h"
#include "oracle/topics/ray/ray.h"

static const op grid_ray = {
    .form = &grid_ray_form,
    .sentence = "The tiles that a segment passes through, in order.",
    .classes = ray_classes,
    .cases = 720,
    .solve = ray_solve,
    .explain = ray_explain,
    .shrink = ray_shrink,
    .sketch = ray_sketch,
    .draw = ray_draw,
};

const op *const ray_ops[] = {&grid_ray, NULL};
