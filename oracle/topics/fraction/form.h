#ifndef ORACLE_TOPICS_FRACTION_FORM_H
#define ORACLE_TOPICS_FRACTION_FORM_H

#include "common/forms/form.h"

extern const form form_fraction_reduce, form_fraction_compare, form_fraction_arithmetic,
    form_fraction_double, form_fraction_snap;

#endif
