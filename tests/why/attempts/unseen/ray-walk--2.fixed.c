typedef struct {
    int64_t tile, last, step;
    int64_t gap, run;
} axis;

static int64_t tile_number(int64_t pixel, int64_t size) {
    return pixel % size < 0 ? pixel / size - 1 : pixel / size;
}

static axis axis_of(int64_t from, int64_t to, int64_t size) {
    int64_t tile = tile_number(from, size);
    int64_t line = (to < from ? tile : tile + 1) * size;
    return (axis){tile, tile_number(to, size), to < from ? -1 : 1,
                  llabs(line - from), llabs(to - from)};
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
        tb_i128 diff = (tb_i128)x.gap * y.run - (tb_i128)y.gap * x.run;
        if (diff != 0) {
            cross(diff < 0 ? &x : &y, size);
        } else if (x.step == y.step) {
            cross(&x, size);
            cross(&y, size);
        } else {
            cross(x.step > 0 ? &x : &y, size);
        }
    }
    return count;
}
