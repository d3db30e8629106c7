#ifndef TOPICS_POLYGON_ADAPTER_H
#define TOPICS_POLYGON_ADAPTER_H

#include <tiebreak/polygon.h>

#include "src/adapters/point.h"

typedef struct {
    const tb_point *vertices;
    size_t count;
    tb_point point;
} asked_polygon;

asked_polygon ask_polygon(asked question);
// The vertex after this one.
tb_point polygon_next(asked_polygon ring, size_t index);
void say_location(tb_location location);

#endif
