#include "oracle/topics/ray/form.h"

#include <stdlib.h>

enum { MOST_TILE_WIDTHS = 100000 };

static json_int_t run_along(const json_t *question, size_t axis) {
    const json_t *from = json_object_get(question, "from");
    const json_t *to = json_object_get(question, "to");
    return llabs(json_integer_value(json_array_get(to, axis)) -
                 json_integer_value(json_array_get(from, axis)));
}

static bool is_too_long(const json_t *question, text *cause) {
    json_int_t length = run_along(question, 0) + run_along(question, 1);
    json_int_t size = json_integer_value(json_object_get(question, "size"));
    if (length <= MOST_TILE_WIDTHS * size)
        return false;
    text_printf(cause,
                "to: it is %lld tiles away, across plus up, and the limit for one "
                "answer is %d",
                (length + size - 1) / size, MOST_TILE_WIDTHS);
    return true;
}

// The size has an axis of its own, so that a limit bounds it and a shift leaves it be.
static const shape size = {
    .kind = SHAPE_INTEGER, .least = 1, .most = INT32_MAX, .axis = AXIS_Z};

static const field fields[] = {{"from", &shape_point, false},
                               {"to", &shape_point, false},
                               {"size", &size, false},
                               {"touching", &shape_flag, true},
                               {0}};

const form grid_ray_form = {
    "grid.ray", {.kind = SHAPE_OBJECT, .fields = fields, .refuse = is_too_long}};

const form *const ray_forms[] = {&grid_ray_form, NULL};
