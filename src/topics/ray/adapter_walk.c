// A walk with its two decisions left open. However wrong they are, it ends.
#include <tiebreak/fraction.h>
#include <tiebreak/tile.h>

#include "src/topics/ray/adapter.h"

typedef struct {
    int64_t tile, last, step, run;
    tb_i128 gap; // wide enough for any wrong one
} walk_axis;

static walk_axis walk_axis_of(int32_t from, int32_t to, int32_t size, gap_finder *gap) {
    tb_tile_place first = {0}, last = {0};
    (void)tb_tile_locate(from, size, &first);
    (void)tb_tile_locate(to, size, &last);
    int64_t step = to < from ? -1 : 1,
            own = step < 0 ? first.offset : size - first.offset;
    return (walk_axis){first.tile, last.tile, step, step * ((int64_t)to - from),
                       gap ? gap(from, size, step < 0) : own};
}

static int walk_order(walk_axis x, walk_axis y, crossing_order *sooner) {
    if (x.tile == x.last || y.tile == y.last)
        return x.tile == x.last ? 1 : -1;
    if (sooner)
        return sooner((int64_t)x.gap, x.run, (int64_t)y.gap, y.run);
    return (x.gap * y.run > y.gap * x.run) - (x.gap * y.run < y.gap * x.run);
}

static void walk_cross(walk_axis *axis, int32_t size) {
    axis->tile += axis->step;
    axis->gap += size;
}

void say_walk(asked_ray ray, gap_finder *gap, crossing_order *sooner) {
    walk_axis x = walk_axis_of(ray.from.x, ray.to.x, ray.size, gap);
    walk_axis y = walk_axis_of(ray.from.y, ray.to.y, ray.size, gap);
    say_list("tiles");
    say_tile(NULL, (tb_tile){x.tile, y.tile});
    while (x.tile != x.last || y.tile != y.last) {
        int order = walk_order(x, y, sooner);
        if (order < 0 || (order == 0 && x.step >= y.step))
            walk_cross(&x, ray.size);
        if (order > 0 || (order == 0 && y.step >= x.step))
            walk_cross(&y, ray.size);
        say_tile(NULL, (tb_tile){x.tile, y.tile});
    }
    say_end();
}
