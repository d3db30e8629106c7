typedef struct {
    int64_t tile, last, step, gap, run;
} axis;

static int64_t tile_of(int64_t at, int64_t size) {
    return at / size - (at % size < 0);
}

static axis axis_of(int64_t from, int64_t to, int64_t size) {
    int64_t tile = tile_of(from, size), step = to < from ? -1 : 1;
    int64_t line = (step < 0 ? tile : tile + 1) * size;
    return (axis){tile, tile_of(to, size), step, llabs(line - from), llabs(to - from)};
}

static void cross(axis *along, int32_t size) {
    along->tile += along->step;
    along->gap += size;
}

size_t ray_tiles(tb_point from, tb_point to, int32_t size, tb_tile *tiles,
                 size_t room) {
    axis x = axis_of(from.x, to.x, size), y = axis_of(from.y, to.y, size);
    size_t count = 0;
    while (count + 1 < room) {
        tiles[count++] = (tb_tile){x.tile, y.tile};
        if (x.tile == x.last && y.tile == y.last)
            break;
        tb_i128 lag = (tb_i128)x.gap * y.run - (tb_i128)y.gap * x.run;
        if (lag < 0 || (lag == 0 && x.step >= y.step))
            cross(&x, size);
        if (lag > 0 || (lag == 0 && y.step >= x.step))
            cross(&y, size);
    }
    return count;
}
