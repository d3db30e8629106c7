#include "oracle/topics/hexgrid/form.h"

#include <stdlib.h>

enum { MOST_STEPS = 100000 };

static const shape shape_east = {.kind = SHAPE_FRACTION, .axis = AXIS_X};
static const shape shape_north = {.kind = SHAPE_FRACTION, .axis = AXIS_Z};
static const field locate_fields[] = {
    {"x", &shape_east, false}, {"z", &shape_north, false}, {0}};
const form hex_locate_form = {"hex.locate",
                              {.kind = SHAPE_OBJECT, .fields = locate_fields}};

static json_int_t change(const json_t *question, size_t axis) {
    return json_integer_value(json_array_get(json_object_get(question, "to"), axis)) -
           json_integer_value(json_array_get(json_object_get(question, "from"), axis));
}

static bool is_too_long(const json_t *question, text *cause) {
    json_int_t q = change(question, 0), r = change(question, 1);
    json_int_t steps = (llabs(q) + llabs(r) + llabs(q + r)) / 2;
    if (steps > MOST_STEPS)
        text_printf(cause,
                    "to: it is %lld steps away, and the limit for one answer is %d",
                    steps, MOST_STEPS);
    return steps > MOST_STEPS;
}

// Not AXIS_Y: q and r are no x and y, to be exchanged in a report.
static const shape shape_r = {
    .kind = SHAPE_INTEGER, .least = INT32_MIN, .most = INT32_MAX, .axis = AXIS_Z};
static const field axial_fields[] = {
    {"q", &shape_x, false}, {"r", &shape_r, false}, {0}};
static const shape shape_axial = {.kind = SHAPE_TUPLE, .fields = axial_fields};
static const field line_fields[] = {
    {"from", &shape_axial, false}, {"to", &shape_axial, false}, {0}};
const form hex_line_form = {
    "hex.line", {.kind = SHAPE_OBJECT, .fields = line_fields, .refuse = is_too_long}};

const form *const hexgrid_forms[] = {&hex_locate_form, &hex_line_form, NULL};
