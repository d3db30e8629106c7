typedef struct {
    int64_t tile, last, step;
    int64_t gap, run;
} axis;

static axis axis_of(int32_t from, int32_t to, int32_t size) {
    tb_tile_place a, b;
    tb_tile_locate(from, size, &a);
    tb_tile_locate(to, size, &b);
    if (to < from)
        return (axis){a.tile, b.tile, -1, a.offset, (int64_t)from - to};
    return (axis){a.tile, b.tile, 1, size - a.offset, (int64_t)to - from};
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
        } else if (x.step != y.step) {
            cross(x.step > 0 ? &x : &y, size);
        } else {
            cross(&x, size);
            cross(&y, size);
        }
    }
    return count;
}
