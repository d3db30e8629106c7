#ifndef FORMS_PAIRS_H
#define FORMS_PAIRS_H

#include "forms/form.h"

extern const form rect_pairs_form, rect_labels_form;

#endif
