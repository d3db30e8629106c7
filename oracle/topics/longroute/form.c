#include "oracle/topics/longroute/form.h"

#include "oracle/topics/route/form.h"

static const shape shape_points = {.kind = SHAPE_LIST,
                                   .most = FORM_MOST_ITEMS,
                                   .item = &shape_point,
                                   .items_are = "points"};
static const shape shape_headings = {.kind = SHAPE_LIST,
                                     .most = FORM_MOST_ITEMS,
                                     .item = &shape_heading,
                                     .items_are = "headings"};
static const shape shape_natural = {.kind = SHAPE_INTEGER, .most = INT32_MAX};

static const field many_fields[] = {
    {"route", &shape_route, false},
    {"points", &shape_points, false},
    {0},
};

static const field follow_fields[] = {
    {"route", &shape_route, false},      {"points", &shape_points, false},
    {"reach", &shape_natural, false},    {"start", &shape_natural, true},
    {"headings", &shape_headings, true}, {0},
};

static bool starts_off_the_route(const json_t *question, text *cause) {
    size_t last = json_array_size(json_object_get(question, "route")) - 2;
    size_t start = (size_t)json_integer_value(json_object_get(question, "start"));
    if (start > last)
        text_printf(cause, "start is %zu, but the route's last segment is %zu", start,
                    last);
    return start > last;
}

static bool miscounts_headings(const json_t *question, text *cause) {
    const json_t *headings = json_object_get(question, "headings");
    size_t points = json_array_size(json_object_get(question, "points"));
    if (!headings || json_array_size(headings) == points)
        return false;
    text_printf(cause, "headings: needs one for each point, which is %zu, but has %zu",
                points, json_array_size(headings));
    return true;
}

static bool refuses_to_follow(const json_t *question, text *cause) {
    return starts_off_the_route(question, cause) || miscounts_headings(question, cause);
}

const form route_closest_many_form = {"route.closest-many",
                                      {.kind = SHAPE_OBJECT, .fields = many_fields}};
const form route_follow_form = {
    "route.follow",
    {.kind = SHAPE_OBJECT, .fields = follow_fields, .refuse = refuses_to_follow}};

const form *const longroute_forms[] = {&route_closest_many_form, &route_follow_form,
                                       NULL};
