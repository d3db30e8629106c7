#ifndef ORACLE_TOPICS_RECT_FORM_H
#define ORACLE_TOPICS_RECT_FORM_H

#include "common/forms/form.h"

extern const form rect_overlap_form, rect_meets_form, rect_contains_form;

#endif
