// The list of forms, and the shapes that topics share.
#include <string.h>
#include <strings.h>

#include "common/forms/form.h"
#include "common/questions/parse.h"
#include "common/strings.h"
#include "topics.h"

#define DECLARE(topic) extern const form *const topic##_forms[];
#define LIST(topic) topic##_forms,
EACH_TOPIC(DECLARE)
static const form *const *const tables[] = {EACH_TOPIC(LIST)};

const form *form_at(size_t index) {
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const form *const *entry = tables[i]; *entry; entry++)
            if (index-- == 0)
                return *entry;
    return NULL;
}

const form *form_find(const char *op, text *cause) {
    for (size_t i = 0; form_at(i); i++)
        if (strcasecmp(form_at(i)->op, op) == 0)
            return form_at(i);
    strings names = {0};
    for (size_t i = 0; form_at(i); i++)
        strings_add(&names, form_at(i)->op);
    text_add(cause, "op: \"");
    text_add_printable(cause, op, strlen(op), 40);
    text_add(cause, "\" is unknown; ");
    strings_suggest(&names, op, cause);
    strings_free(&names);
    return NULL;
}

const form *form_of(const json_t *question, text *cause) {
    const json_t *op = json_object_get(question, "op");
    if (json_is_string(op))
        return form_find(json_string_value(op), cause);
    text_printf(cause, "op: %s; it names the question, as in \"op\":\"%s\"",
                op ? "must be a string" : "this field is missing", form_at(0)->op);
    return NULL;
}

const field *shape_field(const shape *object, const char *name) {
    for (const field *at = object->fields; at->name; at++)
        if (strcmp(at->name, name) == 0)
            return at;
    return NULL;
}

#define ANY_INT32 .kind = SHAPE_INTEGER, .least = INT32_MIN, .most = INT32_MAX

const shape shape_int32 = {ANY_INT32};
const shape shape_x = {ANY_INT32, .axis = AXIS_X};
const shape shape_y = {ANY_INT32, .axis = AXIS_Y};
const shape shape_flag = {.kind = SHAPE_FLAG};

static const field point_fields[] = {
    {"x", &shape_x, false}, {"y", &shape_y, false}, {0}};
const shape shape_point = {.kind = SHAPE_TUPLE, .fields = point_fields};

static bool refuse_inverted(const json_t *rect, text *cause) {
    for (size_t i = 0; i < 2; i++) {
        const json_t *low = json_array_get(rect, i),
                     *high = json_array_get(rect, i + 2);
        char name = i ? 'y' : 'x';
        if (json_number_value(low) <= json_number_value(high))
            continue;
        text_printf(cause, "the rectangle is inverted: %c1 = ", name);
        text_add_json(cause, low);
        text_printf(cause, " is greater than %c2 = ", name);
        text_add_json(cause, high);
        text_add(cause,
                 "; write two corners, [x1,y1,x2,y2], and not a width and height");
        return true;
    }
    return false;
}

static const field rect_fields[] = {{"x1", &shape_x, false},
                                    {"y1", &shape_y, false},
                                    {"x2", &shape_x, false},
                                    {"y2", &shape_y, false},
                                    {0}};
const shape shape_rect = {
    .kind = SHAPE_TUPLE, .fields = rect_fields, .refuse = refuse_inverted};
