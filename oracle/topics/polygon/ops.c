#include "oracle/topics/polygon/form.h"
#include "oracle/topics/polygon/polygon.h"

static const op locate = {
    .form = &polygon_locate_form,
    .sentence = "Whether a point is inside a polygon, outside it or on its boundary.",
    .classes = polygon_classes,
    .cases = 720,
    .solve = polygon_solve,
    .explain = polygon_explain,
    .shrink = polygon_shrink,
    .sketch = polygon_sketch,
    .draw = polygon_draw,
};

const op *const polygon_ops[] = {&locate, NULL};
