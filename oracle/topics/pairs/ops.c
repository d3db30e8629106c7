#include "oracle/topics/pairs/form.h"
#include "oracle/topics/pairs/pairs.h"

static const op pairs = {
    .form = &rect_pairs_form,
    .sentence = "Every pair that shares a point, among many rectangles.",
    .classes = pairs_classes,
    .solve = pairs_solve,
    .explain = pairs_explain,
    .sketch = pairs_sketch,
    .draw = pairs_draw,
};

static const op labels = {
    .form = &rect_labels_form,
    .sentence = "The first free place of four for each label on a map, in turn.",
    .classes = labels_classes,
    .solve = labels_solve,
    .explain = labels_explain,
    .sketch = labels_sketch,
    .draw = labels_draw,
};

const op *const pairs_ops[] = {&pairs, &labels, NULL};
