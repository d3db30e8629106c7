// tb_ray_next() beside the walk of Amanatides and Woo in floats, which is written here
// both with a branch and without one. Each walk reads a map and adds up what it finds.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <tiebreak/ray.h>
#include <time.h>

#include "common/memory.h"
#include "oracle/core/rng.h"

enum { MAP_TILES = 512, SIZE = 4096, TILES_PER_ROUND = 8000000, ROUNDS = 7 };

typedef struct {
    tb_point from, to;
} segment;

static uint8_t map[MAP_TILES][MAP_TILES];
// So that no walk is compiled for one size.
static volatile int32_t tile_size = SIZE;

static inline uint64_t walk_ours(segment line, int32_t size) {
    tb_ray ray;
    uint64_t sum = 0;
    if (tb_ray_start(line.from, line.to, size, &ray) != TB_OK)
        die("tb_ray_start failed");
    for (tb_tile tile; tb_ray_next(&ray, &tile);)
        sum += map[tile.row][tile.column];
    return sum;
}

typedef struct {
    int64_t tile, step, crossings;
    float t_max, t_delta;
} float_axis;

// The map has no negative pixels, so a cast rounds down, and sooner than floorf would.
static inline float_axis float_axis_of(int32_t from, int32_t to, float per_pixel) {
    float start = (float)from * per_pixel, end = (float)to * per_pixel;
    int64_t tile = (int64_t)start, forwards = to >= from;
    float t_delta = 1 / fabsf(end - start);
    return (float_axis){tile, 2 * forwards - 1, llabs((int64_t)end - tile),
                        fabsf((float)(tile + forwards) - start) * t_delta, t_delta};
}

static inline uint64_t walk_branching(segment line, int32_t size) {
    float_axis x = float_axis_of(line.from.x, line.to.x, 1 / (float)size);
    float_axis y = float_axis_of(line.from.y, line.to.y, 1 / (float)size);
    uint64_t sum = map[y.tile][x.tile];
    for (int64_t left = x.crossings + y.crossings; left > 0; left--) {
        if (x.t_max < y.t_max) {
            x.t_max += x.t_delta;
            x.tile += x.step;
        } else {
            y.t_max += y.t_delta;
            y.tile += y.step;
        }
        sum += map[y.tile][x.tile];
    }
    return sum;
}

// Both axes side by side in one register, which keeps the masks out of the integer
// unit.
typedef float floats __attribute__((vector_size(16)));
typedef int32_t masks __attribute__((vector_size(16)));

static inline uint64_t walk_branchless(segment line, int32_t size) {
    float_axis x = float_axis_of(line.from.x, line.to.x, 1 / (float)size);
    float_axis y = float_axis_of(line.from.y, line.to.y, 1 / (float)size);
    floats x_max = {x.t_max}, y_max = {y.t_max};
    masks x_delta = (masks)(floats){x.t_delta}, y_delta = (masks)(floats){y.t_delta};
    uint64_t sum = map[y.tile][x.tile];
    for (int64_t left = x.crossings + y.crossings; left > 0; left--) {
        masks across = x_max < y_max;
        x_max += (floats)(x_delta & across);
        y_max += (floats)(y_delta & ~across);
        x.tile += x.step & across[0];
        y.tile += y.step & ~across[0];
        sum += map[y.tile][x.tile];
    }
    return sum;
}

typedef struct {
    uint64_t (*walk)(segment line, int32_t size);
    uint64_t *sums;
    double seconds;
} contender;

static void time_once(contender *runner, const segment *lines, size_t count) {
    int32_t size = tile_size;
    clock_t start = clock();
    for (size_t i = 0; i < count; i++)
        runner->sums[i] = runner->walk(lines[i], size);
    runner->seconds = fmin(runner->seconds, (double)(clock() - start) / CLOCKS_PER_SEC);
}

// A margin keeps a float walk that strays on the map.
static segment *random_lines(int32_t reach, size_t count) {
    rng rng = rng_stream(1, "bench-ray", (size_t)reach, NO_LIMIT);
    segment *lines = must_alloc(count, sizeof *lines);
    int64_t pixels = reach * SIZE, margin = 4 * SIZE, at[4];
    for (size_t i = 0; i < count; i++) {
        for (size_t axis = 0; axis < 2; axis++) {
            int64_t low = rng_between(&rng, margin, MAP_TILES * SIZE - margin - pixels);
            at[axis] = low + rng_between(&rng, 0, pixels);
            at[axis + 2] = low + rng_between(&rng, 0, pixels);
        }
        lines[i] = (segment){{(int32_t)at[0], (int32_t)at[1]},
                             {(int32_t)at[2], (int32_t)at[3]}};
    }
    return lines;
}

// Ends drawn within `reach` tiles of each other are a third of that apart on each axis.
static void compare(int32_t reach) {
    size_t tiles = 2 * (size_t)reach / 3 + 1, count = TILES_PER_ROUND / tiles,
           wrong = 0;
    segment *lines = random_lines(reach, count);
    contender all[] = {
        {.walk = walk_ours}, {.walk = walk_branching}, {.walk = walk_branchless}};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        all[i].sums = must_alloc(count, sizeof(uint64_t));
        all[i].seconds = INFINITY;
    }
    for (size_t i = 0; i < ROUNDS * COUNT_OF(all); i++)
        time_once(&all[i % COUNT_OF(all)], lines, count);
    for (size_t i = 0; i < count; i++)
        wrong += all[0].sums[i] != all[1].sums[i] || all[0].sums[i] != all[2].sums[i];
    if (wrong > count / 20)
        die("the float walk finds other tiles on %zu of %zu rays", wrong, count);

    double ratio = all[1].seconds / all[0].seconds, scale = 1e9 / (double)count;
    const char *verdict = ratio < 1     ? "MISSED"
                          : ratio < 1.5 ? "met"
                                        : "met, and the aim";
    printf("%5zu %6.1f %7.1f %6.2fx %7.1f %6.2fx %11.3f%%  %s\n", tiles,
           scale * all[0].seconds, scale * all[1].seconds, ratio,
           scale * all[2].seconds, all[2].seconds / all[0].seconds,
           100 * (double)wrong / (double)count, verdict);
    for (size_t i = 0; i < COUNT_OF(all); i++)
        free(all[i].sums);
    free(lines);
}

int main(void) {
    rng rng = rng_stream(1, "bench-ray", 0, NO_LIMIT);
    for (size_t i = 0; i < sizeof map; i++)
        map[i / MAP_TILES][i % MAP_TILES] = (uint8_t)rng_bits(&rng);
    printf(
        "Tiles along a ray. Nanoseconds of processor time a ray, best of %d.\n"
        "It must be level with the float walk as published; the aim is 1.5x.\n"
        "Beside that is the float walk with vector masks in place of its branch.\n\n",
        ROUNDS);
    puts("tiles   ours  floats  faster  masked  faster floats wrong");
    compare(12);
    compare(60);
    compare(450);
}
