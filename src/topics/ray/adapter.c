#include "src/topics/ray/adapter.h"

#include "src/adapters/adapter.h"

asked_ray ask_ray(asked question) {
    return (asked_ray){ask_point(ask(question, "from")), ask_point(ask(question, "to")),
                       ask_int32(question, "size")};
}

static int64_t run_between(int64_t from, int64_t to) {
    return from < to ? to - from : from - to;
}

size_t ray_room(asked_ray ray) {
    int64_t length =
        run_between(ray.from.x, ray.to.x) + run_between(ray.from.y, ray.to.y);
    return (size_t)(length / ray.size) + 6;
}

void say_tile(const char *name, tb_tile tile) {
    say_list(name);
    say_integer(NULL, tile.column);
    say_integer(NULL, tile.row);
    say_end();
}

void say_tiles(const tb_tile *tiles, size_t count) {
    say_list("tiles");
    for (size_t i = 0; i < count; i++)
        say_tile(NULL, tiles[i]);
    say_end();
}

static bool say_touched(tb_tile tile, void *unused) {
    (void)unused;
    say_tile(NULL, tile);
    return true;
}

static tb_status say_met(asked_ray asked_for) {
    tb_ray ray;
    tb_status status = tb_ray_start(asked_for.from, asked_for.to, asked_for.size, &ray);
    for (tb_tile tile; status == TB_OK && tb_ray_next(&ray, &tile);)
        say_tile(NULL, tile);
    return status;
}

static void answer_ray(asked question) {
    asked_ray ray = ask_ray(question);
    asked touching = ask(question, "touching");
    // The oracle refuses what is not valid, so no case asks this.
    for (int32_t size = -1; size <= 0; size++)
        if (tb_ray_start(ray.from, ray.to, size, &(tb_ray){0}) != TB_INVALID ||
            tb_ray_touch(ray.from, ray.to, size, say_touched, NULL) != TB_INVALID)
            say_error("a size below 1 must give TB_INVALID");
    say_list("tiles");
    tb_status status = touching && ask_flag(touching)
                           ? tb_ray_touch(ray.from, ray.to, ray.size, say_touched, NULL)
                           : say_met(ray);
    say_end();
    if (status != TB_OK)
        say_error("size: a tile is at least 1 pixel wide");
}

// When the ray reaches the line by which it would leave a tile, as [gap, run].
static void say_exit(const char *name, int32_t from, int32_t to, int64_t tile,
                     int32_t size) {
    say_list(name);
    say_integer(NULL, run_between(from, (tile + (to >= from)) * size));
    say_integer(NULL, run_between(from, to));
    say_end();
}

// For the live figure: each tile of the library's walk, with the two times in the race.
static void answer_steps(asked question) {
    asked_ray line = ask_ray(question);
    tb_ray ray;
    if (tb_ray_start(line.from, line.to, line.size, &ray) != TB_OK)
        return;
    say_list("steps");
    for (tb_tile tile; tb_ray_next(&ray, &tile);) {
        say_object(NULL);
        say_tile("tile", tile);
        say_exit("column", line.from.x, line.to.x, tile.column, line.size);
        say_exit("row", line.from.y, line.to.y, tile.row, line.size);
        say_end();
    }
    say_end();
}

const adapter ray_adapters[] = {
    {"grid.ray", answer_ray}, {"grid.ray/steps", answer_steps}, {0}};
