#include "oracle/topics/segment/form.h"

static const field ends[] = {
    {"from", &shape_point, false},
    {"to", &shape_point, false},
    {0},
};

static const shape shape_segment = {.kind = SHAPE_TUPLE, .fields = ends};

static const field two_segments[] = {
    {"a", &shape_segment, false},
    {"b", &shape_segment, false},
    {0},
};

const form segment_intersect_form = {"segment.intersect",
                                     {.kind = SHAPE_OBJECT, .fields = two_segments}};

const form *const segment_forms[] = {&segment_intersect_form, NULL};
