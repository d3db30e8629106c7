#ifndef ADAPTERS_POINT_H
#define ADAPTERS_POINT_H

#include <tiebreak/point.h>

#include "src/adapters/call.h"

tb_point ask_point(asked point);
// The ask_count(list) points of a list, in ask_memory().
tb_point *ask_points(asked list);
void say_point(const char *name, tb_point point);

#endif
