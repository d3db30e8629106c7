#ifndef FORMS_FRACTION_H
#define FORMS_FRACTION_H

#include "forms/form.h"

extern const form form_fraction_reduce, form_fraction_compare, form_fraction_arithmetic,
    form_fraction_double, form_fraction_snap;

#endif
