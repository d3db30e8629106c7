#ifndef ORACLE_TOPICS_BOX_FORM_H
#define ORACLE_TOPICS_BOX_FORM_H

#include "common/forms/form.h"

extern const form box_sweep_form, box_slide_form;

#endif
