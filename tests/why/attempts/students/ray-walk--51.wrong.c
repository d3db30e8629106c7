typedef struct {
    int64_t tile, last, step, gap, run;
} axis;

static int64_t tile_of(int64_t v, int64_t size) {
    return v / size;
}

static axis axis_of(int64_t from, int64_t to, int64_t size) {
    axis a;
    a.tile = tile_of(from, size);
    a.last = tile_of(to, size);
    a.step = to < from ? -1 : 1;
    a.run = llabs(to - from);
    a.gap = to < from ? from - a.tile * size : (a.tile + 1) * size - from;
    return a;
}

static void cross(axis *along, int32_t size) {
    along->tile += along->step;
    along->gap += size;
}

size_t ray_tiles(tb_point from, tb_point to, int32_t size, tb_tile *tiles,
                 size_t room) {
    axis x = axis_of(from.x, to.x, size);
    axis y = axis_of(from.y, to.y, size);
    size_t count = 0;
    while (count < room) {
        tiles[count++] = (tb_tile){x.tile, y.tile};
        if (x.tile == x.last && y.tile == y.last)
            break;
        tb_i128 tx = (tb_i128)x.gap * y.run, ty = (tb_i128)y.gap * x.run;
        if (tx < ty) {
            cross(&x, size);
        } else if (ty < tx) {
            cross(&y, size);
        } else {
            cross(&x, size);
            cross(&y, size);
        }
    }
    return count;
}
