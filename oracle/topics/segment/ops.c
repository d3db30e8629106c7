#include "oracle/topics/segment/form.h"
#include "oracle/topics/segment/segment.h"

static const op intersect = {
    .form = &segment_intersect_form,
    .sentence = "Whether two segments meet, and where.",
    .classes = segment_classes,
    .solve = segment_solve,
    .explain = segment_explain,
    .shrink = segment_shrink,
    .sketch = segment_sketch,
    .draw = segment_draw,
};

const op *const segment_ops[] = {&intersect, NULL};
