#include "oracle/topics/box/box.h"
#include "oracle/topics/box/form.h"

static const op sweep = {
    .form = &box_sweep_form,
    .sentence = "When a moving box first collides with a wall, and on which side.",
    .classes = box_sweep_classes,
    .solve = box_solve_sweep,
    .explain = box_explain_sweep,
    .shrink = box_shrink,
    .sketch = box_sketch,
    .draw = box_draw,
};

static const op slide = {
    .form = &box_slide_form,
    .sentence = "How far a box gets, sliding along the walls that it hits.",
    .classes = box_slide_classes,
    .on_request = "standing", // for game-floor; it would thin out the other classes
    .solve = box_solve_slide,
    .explain = box_explain_slide,
    .shrink = box_shrink,
    .sketch = box_sketch,
    .draw = box_draw,
};

const op *const box_ops[] = {&sweep, &slide, NULL};
