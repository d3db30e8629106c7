// Large levels, and moves in them, for the tests and the benchmark.
#ifndef TESTS_TOPICS_BOX_LEVELS_H
#define TESTS_TOPICS_BOX_LEVELS_H

#include <stddef.h>
#include <tiebreak/rect.h>

typedef enum { LEVEL_PLATFORMS, LEVEL_TILES, LEVEL_STRIP, LEVEL_KINDS } level_kind;

typedef struct {
    tb_rect box;
    tb_point move;
} sample_move;

const char *level_kind_name(level_kind kind);
// Both are for free(). Every number is under 2^24, so that a float holds it.
tb_rect *sample_walls(level_kind kind, size_t count);
// Boxes that start just off a wall, as a player mostly is, and move by up to `speed`.
sample_move *sample_moves(const tb_rect *walls, size_t wall_count, size_t count,
                          int32_t speed);

#endif
