#include "oracle/topics/hex/ops.h"

#include "oracle/topics/hex/draw.h"
#include "oracle/topics/hex/form.h"

static const op sector_op = {.form = &hex_sector_form,
                             .sentence = "The points of one sector of a hex cell.",
                             .classes = hex_sector_classes,
                             .solve = hex_solve_sector,
                             .explain = hex_explain_sector,
                             .draw = hex_draw_sector};

static const op cell_op = {.form = &hex_cell_form,
                           .sentence = "The triangles of a hex cell and its river.",
                           .classes = hex_cell_classes,
                           .cases = 200,
                           .solve = hex_solve_cell,
                           .explain = hex_explain_cell,
                           .compare = hex_compare,
                           .alike = hex_alike,
                           .unordered = true,
                           .draw = hex_draw_mesh};

static const op map_op = {.form = &hex_map_form,
                          .sentence =
                              "A map of hex cells as one mesh, with shared vertices.",
                          .classes = hex_map_classes,
                          .cases = 200,
                          .solve = hex_solve_map,
                          .explain = hex_explain_map,
                          .validate = hex_validate_map,
                          .compare = hex_compare,
                          .alike = hex_alike,
                          .unordered = true,
                          .shrink = hex_shrink_map,
                          .draw = hex_draw_mesh};

const op *const hex_ops[] = {&sector_op, &cell_op, &map_op, NULL};
