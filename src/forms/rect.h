#ifndef FORMS_RECT_H
#define FORMS_RECT_H

#include "forms/form.h"

extern const form rect_overlap_form, rect_meets_form;

#endif
