#ifndef TOPICS_GAME_ADAPTER_H
#define TOPICS_GAME_ADAPTER_H

#include <tiebreak/ray.h>

#include "src/adapters/point.h"

typedef bool sight_test(tb_point from, tb_point to, int32_t size, const tb_tile *solid,
                        size_t count);
// Says the `tiles` of a touching grid.ray: those that block the view when solid.
void say_blocking_tiles(asked question, sight_test *can_see);

// For the page alone: what never changes, and what a `state` looks like.
void game_say_level(asked question);
void game_say_scene(asked question);

#endif
