#include "tests/topics/box/levels.h"

#include <math.h>

#include "common/memory.h"
#include "oracle/core/rng.h"

enum { TILE = 32, BOX_WIDTH = 20, BOX_HEIGHT = 28 };

const char *level_kind_name(level_kind kind) {
    static const char *const names[] = {"platforms", "tiles", "strip"};
    return names[kind];
}

static int32_t between(rng *rng, int32_t least, int32_t most) {
    return (int32_t)rng_between(rng, least, most);
}

// Floors and posts of many lengths, which may cross, and a few very long ones.
static tb_rect platform(rng *rng, int32_t width, int32_t height) {
    int32_t x = between(rng, 0, width);
    int32_t y = between(rng, 0, height);
    int32_t length = between(rng, TILE, rng_below(rng, 100) ? 6 * TILE : 60 * TILE);
    int32_t thickness = between(rng, 2, TILE);
    return rng_below(rng, 3) ? (tb_rect){x, y, x + length, y + thickness}
                             : (tb_rect){x, y, x + thickness, y + length};
}

tb_rect *sample_walls(level_kind kind, size_t count) {
    rng rng = rng_stream(1, "walls", kind, NO_LIMIT);
    tb_rect *walls = must_alloc(count, sizeof *walls);
    int32_t side = (int32_t)sqrt((double)count) + 1, cell = 0;
    for (size_t i = 0; i < count; i++) {
        if (kind == LEVEL_TILES) { // runs of tiles, on a third of a grid
            cell += rng_below(&rng, 4) ? 1 : between(&rng, 2, 16);
            int32_t x = cell % (2 * side) * TILE, y = cell / (2 * side) * TILE;
            walls[i] = (tb_rect){x, y, x + TILE, y + TILE};
        } else if (kind == LEVEL_STRIP) {
            walls[i] = platform(&rng, (int32_t)count * 12, 40 * TILE);
        } else {
            walls[i] = platform(&rng, side * 4 * TILE, side * 4 * TILE);
        }
    }
    return walls;
}

sample_move *sample_moves(const tb_rect *walls, size_t wall_count, size_t count,
                          int32_t speed) {
    rng rng = rng_stream(1, "moves", 0, NO_LIMIT);
    sample_move *moves = must_alloc(count, sizeof *moves);
    for (size_t i = 0; i < count; i++) {
        tb_rect wall = walls[rng_below(&rng, wall_count)];
        int32_t x = between(&rng, wall.x1 - TILE, wall.x2);
        int32_t y = wall.y2 + (rng_bool(&rng) ? 0 : between(&rng, 0, TILE));
        moves[i].box = (tb_rect){x, y, x + BOX_WIDTH, y + BOX_HEIGHT};
        moves[i].move.x = between(&rng, -speed, speed);
        moves[i].move.y = between(&rng, -speed, speed / 2);
    }
    return moves;
}
