#ifndef ORACLE_TOPICS_RAY_FORM_H
#define ORACLE_TOPICS_RAY_FORM_H

#include "common/forms/form.h"

extern const form grid_ray_form;

#endif
