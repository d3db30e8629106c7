// Finds out which tiles a test of sight minds, from its answers alone.
#include "src/topics/game/adapter.h"
#include "src/topics/ray/adapter.h"

typedef struct {
    tb_tile *tiles;
    size_t count;
} tile_list;

static bool append(tb_tile tile, void *context) {
    tile_list *list = context;
    if (list->tiles)
        list->tiles[list->count] = tile;
    list->count++;
    return true;
}

static tile_list touched_by(asked_ray ray) {
    tile_list list = {NULL, 0};
    tb_ray_touch(ray.from, ray.to, ray.size, append, &list);
    list = (tile_list){ask_memory(list.count, sizeof *list.tiles), 0};
    tb_ray_touch(ray.from, ray.to, ray.size, append, &list);
    return list;
}

static bool lists(tile_list list, tb_tile tile) {
    for (size_t i = 0; i < list.count; i++)
        if (list.tiles[i].column == tile.column && list.tiles[i].row == tile.row)
            return true;
    return false;
}

// Any other tiles in the list are far from every ray.
static bool blocks(asked_ray ray, sight_test *can_see, tb_tile tile, size_t count) {
    tb_tile *solid = ask_memory(count, sizeof *solid);
    for (size_t i = 0; i < count; i++)
        solid[i] = i == count / 2 ? tile : (tb_tile){tile.column, 1000 + (int64_t)i};
    return !can_see(ray.from, ray.to, ray.size, solid, count);
}

// A tile that is narrowly missed must not hide one that is hit, before it or after it.
static bool blocks_beside(asked_ray ray, sight_test *can_see, tb_tile tile,
                          tb_tile missed, size_t place) {
    tb_tile *solid = ask_memory(2, sizeof *solid);
    solid[place] = tile;
    solid[1 - place] = missed;
    return !can_see(ray.from, ray.to, ray.size, solid, 2);
}

void say_blocking_tiles(asked question, sight_test *can_see) {
    static const tb_tile steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    asked_ray ray = ask_ray(question);
    tile_list touched = touched_by(ray);
    if (!can_see(ray.from, ray.to, ray.size, ask_memory(0, sizeof(tb_tile)), 0))
        say_error("with no solid tile, nothing can be in the way");
    say_list("tiles");
    for (size_t i = 0; i < touched.count; i++) {
        tb_tile tile = touched.tiles[i];
        bool minded = blocks(ray, can_see, tile, 1 + i % 3);
        if (minded)
            say_tile(NULL, tile);
        for (size_t way = 0; way < 4; way++) {
            tb_tile next = {tile.column + steps[way].column, tile.row + steps[way].row};
            if (lists(touched, next))
                continue;
            if (blocks(ray, can_see, next, 1))
                say_tile(NULL, next);
            else if (minded && !blocks_beside(ray, can_see, tile, next, (i + way) % 2))
                say_error("one of these two tiles is in the way");
        }
    }
    say_end();
}
