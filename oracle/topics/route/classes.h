// The tests of classes_heading.c, for the tables in classes.c.
#ifndef ORACLE_TOPICS_ROUTE_CLASSES_H
#define ORACLE_TOPICS_ROUTE_CLASSES_H

#include "oracle/topics/route/solve.h"

bool route_is_heading_back(const json_t *question);
bool route_is_heading_out(const json_t *question);
bool route_is_heading_across(const json_t *question);
bool route_is_heading_against(const json_t *question);
bool route_is_heading_at_rest(const json_t *question);

#endif
