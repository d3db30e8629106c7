#include "oracle/topics/route/form.h"

const shape shape_route = {.kind = SHAPE_LIST,
                           .least = 2,
                           .most = FORM_MOST_ITEMS,
                           .item = &shape_point,
                           .items_are = "nodes"};

// A direction is no place, so it has no axes: a shrinker must not move it with the
// route.
static const field heading_parts[] = {
    {"dx", &shape_int32, false},
    {"dy", &shape_int32, false},
    {0},
};
const shape shape_heading = {.kind = SHAPE_TUPLE, .fields = heading_parts};

static const char *const tie_rules[] = {"first", "last", NULL};
static const shape shape_ties = {.kind = SHAPE_WORD, .words = tie_rules};

static const field closest_fields[] = {
    {"route", &shape_route, false},
    {"point", &shape_point, false},
    {"ties", &shape_ties, true},
    {"heading", &shape_heading, true},
    {0},
};

static const field candidates_fields[] = {
    {"route", &shape_route, false},
    {"point", &shape_point, false},
    {0},
};

const form route_closest_form = {"route.closest",
                                 {.kind = SHAPE_OBJECT, .fields = closest_fields}};
const form route_candidates_form = {
    "route.candidates", {.kind = SHAPE_OBJECT, .fields = candidates_fields}};

const form *const route_forms[] = {&route_closest_form, &route_candidates_form, NULL};
