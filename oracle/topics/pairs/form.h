#ifndef ORACLE_TOPICS_PAIRS_FORM_H
#define ORACLE_TOPICS_PAIRS_FORM_H

#include "common/forms/form.h"

extern const form rect_pairs_form, rect_labels_form;

#endif
