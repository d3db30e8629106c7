#include "oracle/topics/box/form.h"

static const field move_fields[] = {
    {"dx", &shape_x, false}, {"dy", &shape_y, false}, {0}};
static const shape shape_move = {.kind = SHAPE_TUPLE, .fields = move_fields};

static const field sweep_fields[] = {{"box", &shape_rect, false},
                                     {"move", &shape_move, false},
                                     {"wall", &shape_rect, false},
                                     {0}};
const form box_sweep_form = {"box.sweep",
                             {.kind = SHAPE_OBJECT, .fields = sweep_fields}};

static const shape shape_walls = {.kind = SHAPE_LIST,
                                  .most = FORM_MOST_ITEMS,
                                  .item = &shape_rect,
                                  .items_are = "walls"};
static const field slide_fields[] = {{"box", &shape_rect, false},
                                     {"move", &shape_move, false},
                                     {"walls", &shape_walls, false},
                                     {0}};
const form box_slide_form = {"box.slide",
                             {.kind = SHAPE_OBJECT, .fields = slide_fields}};

const form *const box_forms[] = {&box_sweep_form, &box_slide_form, NULL};
