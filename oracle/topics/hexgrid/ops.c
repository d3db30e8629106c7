#include "oracle/topics/hexgrid/form.h"
#include "oracle/topics/hexgrid/hexgrid.h"

static const op locate = {
    .form = &hex_locate_form,
    .sentence = "Which hex cell a point is in.",
    .classes = hexgrid_locate_classes,
    .solve = hexgrid_solve_locate,
    .explain = hexgrid_explain_locate,
    .shrink = hexgrid_shrink_locate,
    .sketch = hexgrid_sketch,
    .draw = hexgrid_draw,
};

static const op line = {
    .form = &hex_line_form,
    .sentence = "The hex cells on the line from one cell to another.",
    .classes = hexgrid_line_classes,
    .cases = 288,
    .solve = hexgrid_solve_line,
    .explain = hexgrid_explain_line,
    .shrink = hexgrid_shrink_line,
    .sketch = hexgrid_sketch,
    .draw = hexgrid_draw,
};

const op *const hexgrid_ops[] = {&locate, &line, NULL};
