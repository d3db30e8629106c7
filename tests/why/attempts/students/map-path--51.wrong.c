static int side_to(tb_point from, tb_point to) {
    int dq = to.x - from.x;
    int dr = to.y - from.y;
    if (dq == 0 && dr == 1) return 0;
    if (dq == 1 && dr == 0) return 1;
    if (dq == -1 && dr == 1) return 2;
    if (dq == 0 && dr == -1) return 3;
    if (dq == -1 && dr == 0) return 4;
    return 5;
}

void lay_river(tb_hex_tile *tiles, int columns, const tb_point *path, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tb_hex_tile *t = &tiles[path[i].y * columns + path[i].x];
        if (i > 0)
            t->river.in = side_to(path[i], path[i - 1]);
        if (i < count - 1)
            t->river.out = side_to(path[i], path[i + 1]);
    }
}
