#include "oracle/topics/tile/form.h"

// The size has an axis of its own, so that a limit bounds it and a shift leaves it be.
static const shape size = {
    .kind = SHAPE_INTEGER, .least = 1, .most = INT32_MAX, .axis = AXIS_Y};

static const field fields[] = {{"pixel", &shape_x, false}, {"size", &size, false}, {0}};

const form form_tile_locate = {"tile.locate", {.kind = SHAPE_OBJECT, .fields = fields}};

const form *const tile_forms[] = {&form_tile_locate, NULL};
