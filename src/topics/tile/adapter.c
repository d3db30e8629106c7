#include <tiebreak/tile.h>

#include "src/adapters/adapter.h"

static void locate(asked question) {
    tb_tile_place place;
    if (tb_tile_locate(ask_int32(question, "pixel"), ask_int32(question, "size"),
                       &place) != TB_OK) {
        say_error("size: a tile is at least 1 pixel wide");
        return;
    }
    say_integer("tile", place.tile);
    say_integer("offset", place.offset);
}

const adapter tile_adapters[] = {{"tile.locate", locate}, {0}};
