#include "oracle/topics/polygon/form.h"

static const shape ring = {.kind = SHAPE_LIST,
                           .least = 3,
                           .most = 100000,
                           .item = &shape_point,
                           .items_are = "vertices"};

static const field fields[] = {
    {"polygon", &ring, false}, {"point", &shape_point, false}, {0}};

const form polygon_locate_form = {"polygon.locate",
                                  {.kind = SHAPE_OBJECT, .fields = fields}};

const form *const polygon_forms[] = {&polygon_locate_form, NULL};
