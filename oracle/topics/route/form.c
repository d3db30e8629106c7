#include "oracle/topics/route/form.h"

const shape shape_route = {.kind = SHAPE_LIST,
                           .least = 2,
                           .most = FORM_MOST_ITEMS,
                           .item = &shape_point,
                           .items_are = "nodes"};

static const char *const tie_rules[] = {"first", "last", NULL};
static const shape shape_ties = {.kind = SHAPE_WORD, .words = tie_rules};

static const field closest_fields[] = {
    {"route", &shape_route, false},
    {"point", &shape_point, false},
    {"ties", &shape_ties, true},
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
