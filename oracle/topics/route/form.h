#ifndef ORACLE_TOPICS_ROUTE_FORM_H
#define ORACLE_TOPICS_ROUTE_FORM_H

#include "common/forms/form.h"

extern const shape shape_route;   // two or more points
extern const shape shape_heading; // [dx,dy]
extern const form route_closest_form, route_candidates_form;

#endif
