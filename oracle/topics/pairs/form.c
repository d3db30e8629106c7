#include "oracle/topics/pairs/form.h"

static const shape shape_rects = {.kind = SHAPE_LIST,
                                  .most = FORM_MOST_ITEMS,
                                  .item = &shape_rect,
                                  .items_are = "rectangles"};
static const field pairs_fields[] = {
    {"rects", &shape_rects, false}, {"touching", &shape_flag, true}, {0}};
const form rect_pairs_form = {"rect.pairs",
                              {.kind = SHAPE_OBJECT, .fields = pairs_fields}};

static const shape shape_size = {.kind = SHAPE_INTEGER, .most = INT32_MAX};
static const field label_fields[] = {{"x", &shape_x, false},
                                     {"y", &shape_y, false},
                                     {"width", &shape_size, false},
                                     {"height", &shape_size, false},
                                     {0}};
static const shape shape_label = {.kind = SHAPE_TUPLE, .fields = label_fields};
static const shape shape_labels = {.kind = SHAPE_LIST,
                                   .most = FORM_MOST_ITEMS,
                                   .item = &shape_label,
                                   .items_are = "labels"};
static const field labels_fields[] = {{"labels", &shape_labels, false}, {0}};
const form rect_labels_form = {"rect.labels",
                               {.kind = SHAPE_OBJECT, .fields = labels_fields}};

const form *const pairs_forms[] = {&rect_pairs_form, &rect_labels_form, NULL};
