#ifndef TOPICS_ROUTE_ADAPTER_H
#define TOPICS_ROUTE_ADAPTER_H

#include <tiebreak/route.h>

#include "src/adapters/point.h"
#include "src/topics/fraction/adapter.h"

// The `route` and `point` of a question.
typedef struct {
    const tb_point *nodes;
    size_t count;
    tb_point point;
} route_query;

route_query ask_route_query(asked question);
// For harness_rule(): a route too long for an array of a guessed size. It paces between
// (0,0) and (10,0), and only its last segment turns off, from (0,0) to (0,10).
route_query pacing_route(tb_point point);
// {0, 0} if it is absent.
tb_point ask_heading(asked heading);
// A point whose coordinates are fractions.
void say_spot(const char *name, tb_fraction x, tb_fraction y);
// `segment`, `t`, `point` and `dist2`, into the open object.
void say_closest(tb_closest closest);

#endif
