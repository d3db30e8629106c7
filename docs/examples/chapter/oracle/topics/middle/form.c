#include "common/forms/form.h"

static const field fields[] = {{"a", &shape_x, false}, {"b", &shape_x, false}, {0}};
const form middle_form = {"middle.find", {.kind = SHAPE_OBJECT, .fields = fields}};

const form *const middle_forms[] = {&middle_form, NULL};
