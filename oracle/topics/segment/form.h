#ifndef ORACLE_TOPICS_SEGMENT_FORM_H
#define ORACLE_TOPICS_SEGMENT_FORM_H

#include "common/forms/form.h"

extern const form segment_intersect_form;

#endif
