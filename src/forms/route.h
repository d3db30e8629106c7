#ifndef FORMS_ROUTE_H
#define FORMS_ROUTE_H

#include "forms/form.h"

extern const shape shape_route; // two or more points
extern const form route_closest_form, route_candidates_form;

#endif
