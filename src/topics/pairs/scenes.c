#include "src/topics/pairs/scenes.h"

enum { LONGEST_SIDE = 100, CLUSTERS = 20 };

typedef struct {
    uint64_t state;
    int32_t count;
    int32_t
        side; // of a square that holds `count` small rectangles at two contacts each
} stage;

static int32_t below(stage *on, int32_t bound) {
    on->state = on->state * 6364136223846793005U + 1442695040888963407U;
    return (int32_t)((on->state >> 32) * (uint64_t)bound >> 32);
}

static tb_rect small_at(stage *on, int32_t x, int32_t y) {
    int32_t width = 1 + below(on, LONGEST_SIDE);
    int32_t height = 1 + below(on, LONGEST_SIDE);
    return (tb_rect){x, y, x + width, y + height};
}

static tb_rect turned(tb_rect rect) {
    return (tb_rect){rect.y1, rect.x1, rect.y2, rect.x2};
}

static tb_rect uniform(stage *on) {
    int32_t x = below(on, on->side);
    return small_at(on, x, below(on, on->side));
}

// Denser in the middle than at the edges.
static int32_t bell(stage *on, int32_t width) {
    int32_t sum = 0;
    for (int i = 0; i < 3; i++)
        sum += below(on, width / 3 + 1);
    return sum;
}

// Towns in a world a billion wide, which is otherwise empty.
static tb_rect clustered(stage *on) {
    stage town = {.state = (uint64_t)below(on, CLUSTERS) * 0x9E3779B97F4A7C15U};
    int32_t x = below(&town, 1000000000);
    int32_t y = below(&town, 1000000000);
    x += bell(on, on->side / 3);
    y += bell(on, on->side / 3);
    return small_at(on, x, y);
}

// Planks, each up to half as long as the world.
static tb_rect wide(stage *on) {
    int32_t world = 2 * on->count;
    int32_t x = below(on, world);
    int32_t y = below(on, world);
    int32_t length = below(on, world / 2);
    return (tb_rect){x, y, x + length, y + 1 + below(on, 4)};
}

static tb_rect tall(stage *on) {
    return turned(wide(on));
}

// Wide planks beside tall ones, so that neither axis is good for all of them.
static tb_rect mixed(stage *on) {
    if (below(on, 2) == 0)
        return tall(on);
    tb_rect plank = wide(on);
    plank.x1 -= 3 * on->count;
    plank.x2 -= 3 * on->count;
    return plank;
}

static tb_rect row(stage *on) {
    return small_at(on, below(on, LONGEST_SIDE / 2 * on->count), 0);
}

static tb_rect column(stage *on) {
    return turned(row(on));
}

static tb_rect diagonal(stage *on) {
    int32_t along = below(on, LONGEST_SIDE / 3 * on->count);
    return small_at(on, along, along);
}

static const struct {
    const char *name;
    tb_rect (*make)(stage *on);
} scenes[SCENE_COUNT] = {
    {"uniform", uniform},   {"clustered", clustered},   {"wide planks", wide},
    {"tall planks", tall},  {"both planks", mixed},     {"one row", row},
    {"one column", column}, {"one diagonal", diagonal},
};

const char *scene_name(scene kind) {
    return scenes[kind].name;
}

void scene_fill(scene kind, tb_rect *rects, size_t count) {
    stage on = {.state = 1, .count = (int32_t)count};
    while ((int64_t)on.side * on.side < (int64_t)on.count * 5200)
        on.side++;
    for (size_t i = 0; i < count; i++)
        rects[i] = scenes[kind].make(&on);
}
