#ifndef FORMS_LONGROUTE_H
#define FORMS_LONGROUTE_H

#include "forms/form.h"

extern const form route_closest_many_form, route_follow_form;

#endif
