// The words for sides and rivers, and hex.map's question, answer and errors.
#include <string.h>

#include "src/topics/hex/adapter.h"

static const char *const side_names[6] = {"NE", "E", "SE", "SW", "W", "NW"};

static int side_named(const char *name, size_t length) {
    for (int side = 0; side < 6; side++)
        if (strlen(side_names[side]) == length &&
            memcmp(side_names[side], name, length) == 0)
            return side;
    return TB_HEX_NONE;
}

int ask_hex_side(asked side) {
    return side ? side_named(ask_text(side), strlen(ask_text(side))) : TB_HEX_NONE;
}

static tb_hex_river river_named(asked word) {
    if (!word)
        return (tb_hex_river){TB_HEX_NONE, TB_HEX_NONE};
    const char *in = ask_text(word), *out = strchr(in, '>') + 1;
    return (tb_hex_river){side_named(in, (size_t)(out - 1 - in)),
                          side_named(out, strlen(out))};
}

tb_hex_map ask_hex_map(asked question) {
    asked size = ask(question, "size");
    asked heights = ask(question, "heights"), rivers = ask(question, "rivers");
    int32_t columns = ask_int32_item(size, 0), rows = ask_int32_item(size, 1);
    size_t cells = (size_t)columns * (size_t)rows;
    tb_hex_tile *tiles = ask_memory(cells, sizeof *tiles);
    for (size_t i = 0; i < cells; i++)
        tiles[i] = (tb_hex_tile){heights ? ask_int32_item(heights, i) : 0,
                                 river_named(rivers ? ask_item(rivers, i) : NULL)};
    return (tb_hex_map){columns, rows, tiles, ask_hex_style(question), TB_HEX_STEP};
}

static char *put(char *at, const char *words) {
    while (*words)
        *at++ = *words++;
    *at = '\0';
    return at;
}

static char *put_cell(char *at, const tb_hex_map *map, size_t cell) {
    char digits[TB_FRACTION_TEXT_SIZE];
    size_t columns = (size_t)map->columns;
    at = put(at, "cell [");
    at = put(at, tb_fraction_text((tb_fraction){false, cell % columns, 1}, digits));
    at = put(at, ",");
    at = put(at, tb_fraction_text((tb_fraction){false, cell / columns, 1}, digits));
    return put(at, "]");
}

const char *hex_map_cause(const tb_hex_map *map, tb_status status,
                          char cause[HEX_CAUSE_SIZE]) {
    tb_hex_mismatch found;
    if (status == TB_NO_MEMORY)
        return "out of memory";
    if (!tb_hex_map_mismatch(map, &found))
        return "tb_hex_map_stream refused the map as invalid";
    bool enters = map->tiles[found.cell].river.in == found.side;
    char *at = put(cause, "rivers: the river of ");
    at = put_cell(at, map, found.cell);
    at = put(at, enters ? " comes in by " : " leaves by ");
    at = put(at, side_names[tb_hex_wrap(found.side)]);
    at = put(at, enters ? ", but none leaves " : ", but none comes into ");
    at = put_cell(at, map, tb_hex_map_neighbour(map, found.cell, found.side));
    at = put(at, " by ");
    put(at, side_names[(tb_hex_wrap(found.side) + 3) % 6]);
    return cause;
}

bool say_hex_triangle(void *context, uint64_t a, uint64_t b, uint64_t c) {
    (void)context;
    say_list(NULL);
    say_integer(NULL, (int64_t)a);
    say_integer(NULL, (int64_t)b);
    say_integer(NULL, (int64_t)c);
    say_end();
    return !say_is_over();
}

bool skip_hex_vertex(void *context, size_t cell, tb_hex_vertex vertex) {
    (void)context, (void)cell, (void)vertex;
    return true;
}

bool skip_hex_triangle(void *context, uint64_t a, uint64_t b, uint64_t c) {
    (void)context, (void)a, (void)b, (void)c;
    return true;
}

static bool say_stream(const char *name, const tb_hex_map *map, tb_hex_sink sink) {
    char cause[HEX_CAUSE_SIZE];
    say_list(name);
    tb_status status = tb_hex_map_stream(map, sink);
    say_end();
    if (status != TB_OK && status != TB_STOPPED)
        say_error(hex_map_cause(map, status, cause));
    return status == TB_OK;
}

// The stream mixes vertices with triangles and the answer does not, so it runs twice.
void say_hex_map(const tb_hex_map *map) {
    tb_hex_sink vertices = {NULL, say_hex_vertex, skip_hex_triangle};
    tb_hex_sink triangles = {NULL, skip_hex_vertex, say_hex_triangle};
    if (say_stream("vertices", map, vertices))
        say_stream("triangles", map, triangles);
}
