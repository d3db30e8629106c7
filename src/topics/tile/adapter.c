#include <tiebreak/tile.h>

#include "src/adapters/adapter.h"

static bool refuses(int32_t pixel, int32_t size) {
    tb_tile_place place = {.tile = 7, .offset = 7};
    return tb_tile_locate(pixel, size, &place) == TB_INVALID && place.tile == 7 &&
           place.offset == 7;
}

// The oracle refuses a size below 1, so no case has one. Each case tries two instead.
static void locate(asked question) {
    int32_t pixel = ask_int32(question, "pixel"), size = ask_int32(question, "size");
    tb_tile_place place = {0};
    if (!refuses(pixel, 0) || !refuses(pixel, -size))
        say_error("a size below 1 must give TB_INVALID, and store nothing");
    if (tb_tile_locate(pixel, size, &place) != TB_OK)
        say_error("a size of 1 or more must give TB_OK");
    say_integer("tile", place.tile);
    say_integer("offset", place.offset);
}

const adapter tile_adapters[] = {{"tile.locate", locate}, {0}};
