#ifndef ORACLE_TOPICS_POLYGON_FORM_H
#define ORACLE_TOPICS_POLYGON_FORM_H

#include "common/forms/form.h"

extern const form polygon_locate_form;

#endif
