#ifndef FORMS_SEGMENT_H
#define FORMS_SEGMENT_H

#include "forms/form.h"

extern const form segment_intersect_form;

#endif
