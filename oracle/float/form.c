// A dialect's form is the plain one with other shapes at the leaves.
#include <string.h>

#include "oracle/float/dialect.h"

static const float_traits all_traits[] = {
    {"rect.overlap", .coincidences = "point,segment", .drawable = true},
    {"rect.meets", .coincidences = "", .drawable = true},
    {"rect.contains", .coincidences = "", .drawable = true},
    {"rect.pairs", .list = "pairs", .coincidences = ""},
    {"route.closest", .coincidences = ""},
    {"route.candidates", .coincidences = ""},
    {"segment.intersect", .list = "points", .coincidences = "segment",
     .drawable = true},
    {"box.sweep", .coincidences = "corner"},
    {"polygon.locate", .coincidences = "boundary"},
};

const float_traits *float_traits_of(const op *plain) {
    for (size_t i = 0; i < COUNT_OF(all_traits); i++)
        if (strcmp(all_traits[i].op, plain->form->op) == 0)
            return &all_traits[i];
    return NULL;
}

static bool has_rects(const shape *whole) {
    bool found = whole == &shape_rect || (whole->item && has_rects(whole->item));
    for (const field *at = whole->fields; at && at->name; at++)
        found = found || has_rects(at->shape);
    return found;
}

bool form_has_rects(const form *plain) {
    return has_rects(&plain->question);
}

static bool refuse_size(const json_t *rect, text *cause) {
    for (size_t i = 0; i < 2; i++) {
        const json_t *start = json_array_get(rect, i),
                     *size = json_array_get(rect, i + 2);
        if (json_number_value(size) < 0)
            text_printf(cause, "the %s is negative", i ? "height" : "width");
        else if (json_integer_value(start) + json_integer_value(size) > INT32_MAX)
            text_printf(cause, "%s is past int32_t", i ? "y + height" : "x + width");
        else
            continue;
        return true;
    }
    return false;
}

static const field sized_fields[] = {{"x", &shape_x, false},
                                     {"y", &shape_y, false},
                                     {"width", &shape_x, false},
                                     {"height", &shape_y, false},
                                     {0}};
static const shape sized_rect = {
    .kind = SHAPE_TUPLE, .fields = sized_fields, .refuse = refuse_size};

static shape translated(const shape *plain, conventions chosen);

static const shape *translated_part(const shape *plain, conventions chosen) {
    shape *part = must_alloc(1, sizeof *part);
    *part = translated(plain, chosen);
    return part;
}

static shape translated(const shape *plain, conventions chosen) {
    shape made = plain == &shape_rect && chosen.sized ? sized_rect : *plain;
    if (made.kind == SHAPE_INTEGER && made.axis && chosen.bits)
        return (shape){
            .kind = SHAPE_FLOAT, .axis = made.axis, .wide = chosen.bits == 64};
    if (made.item)
        made.item = translated_part(made.item, chosen);
    field *fields = NULL;
    size_t count = 0;
    for (const field *at = made.fields; at && at->name; at++)
        *APPEND(fields, count) =
            (field){at->name, translated_part(at->shape, chosen), at->optional};
    if (fields)
        *APPEND(fields, count) = (field){0};
    made.fields = fields;
    return made;
}

form dialect_form(const form *plain, conventions chosen) {
    return (form){plain->op, translated(&plain->question, chosen)};
}
