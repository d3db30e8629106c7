#ifndef TOPICS_RAY_ADAPTER_H
#define TOPICS_RAY_ADAPTER_H

#include <tiebreak/ray.h>

#include "src/adapters/point.h"

typedef struct {
    tb_point from, to;
    int32_t size;
} asked_ray;

asked_ray ask_ray(asked question);
// Enough for any ray's tiles, and a few wrong ones.
size_t ray_room(asked_ray ray);
void say_tile(const char *name, tb_tile tile);
void say_tiles(const tb_tile *tiles, size_t count);

// The two decisions of a walk, which two exercises ask for.
typedef int64_t gap_finder(int32_t at, int32_t size, bool backwards);
typedef int crossing_order(int64_t x_gap, int64_t x_run, int64_t y_gap, int64_t y_run);
// Says the `tiles` of a walk that leaves them to these functions. Either may be NULL.
void say_walk(asked_ray ray, gap_finder *gap, crossing_order *sooner);

#endif
