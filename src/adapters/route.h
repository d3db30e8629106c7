#ifndef ADAPTERS_ROUTE_H
#define ADAPTERS_ROUTE_H

#include <tiebreak/route.h>

#include "adapters/fraction.h"
#include "adapters/point.h"

// The `route` and `point` of a question.
typedef struct {
    const tb_point *nodes;
    size_t count;
    tb_point point;
} route_query;

route_query ask_route_query(asked question);
// A point whose coordinates are fractions.
void say_spot(const char *name, tb_fraction x, tb_fraction y);
// `segment`, `t`, `point` and `dist2`, into the open object.
void say_closest(tb_closest closest);

#endif
