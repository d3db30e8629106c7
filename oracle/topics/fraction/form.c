#include "oracle/topics/fraction/form.h"

static const shape wide = {.kind = SHAPE_FRACTION, .axis = AXIS_X, .wide = true};
static const shape steps = {
    .kind = SHAPE_INTEGER, .least = 1, .most = INT32_MAX, .axis = AXIS_Y};

static const field one[] = {{"a", &wide, false}, {0}};
static const field two[] = {{"a", &wide, false}, {"b", &wide, false}, {0}};
static const field on_a_grid[] = {{"a", &wide, false}, {"steps", &steps, false}, {0}};

const form form_fraction_reduce = {"fraction.reduce",
                                   {.kind = SHAPE_OBJECT, .fields = one}};
const form form_fraction_compare = {"fraction.compare",
                                    {.kind = SHAPE_OBJECT, .fields = two}};
const form form_fraction_arithmetic = {"fraction.arithmetic",
                                       {.kind = SHAPE_OBJECT, .fields = two}};
const form form_fraction_double = {"fraction.double",
                                   {.kind = SHAPE_OBJECT, .fields = one}};
const form form_fraction_snap = {"fraction.snap",
                                 {.kind = SHAPE_OBJECT, .fields = on_a_grid}};

const form *const fraction_forms[] = {&form_fraction_reduce,     &form_fraction_compare,
                                      &form_fraction_arithmetic, &form_fraction_double,
                                      &form_fraction_snap,       NULL};
