#include "oracle/topics/rect/form.h"
#include "oracle/topics/rect/rect.h"

static const op overlap = {
    .form = &rect_overlap_form,
    .sentence =
        "What two rectangles share, and whether it is a point, a segment or an area.",
    .classes = rect_classes,
    .solve = rect_solve_overlap,
    .explain = rect_explain_overlap,
    .sketch = rect_sketch,
    .draw = rect_draw,
};

static const op meets = {
    .form = &rect_meets_form,
    .sentence = "Whether two rectangles share any point.",
    .classes = rect_classes,
    .solve = rect_solve_meets,
    .explain = rect_explain_meets,
    .sketch = rect_sketch,
    .draw = rect_draw,
};

static const op contains = {
    .form = &rect_contains_form,
    .sentence = "Whether a point lies in a rectangle.",
    .classes = rect_contains_classes,
    .solve = rect_solve_contains,
    .explain = rect_explain_contains,
    .sketch = rect_sketch,
    .draw = rect_draw,
};

const op *const rect_ops[] = {&overlap, &meets, &contains, NULL};
