#ifndef ORACLE_TOPICS_LONGROUTE_FORM_H
#define ORACLE_TOPICS_LONGROUTE_FORM_H

#include "common/forms/form.h"

extern const form route_closest_many_form, route_follow_form;

#endif
