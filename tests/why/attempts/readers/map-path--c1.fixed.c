static int direction(tb_point from, tb_point to) {
    int dq = to.x - from.x, dr = to.y - from.y;
    if (dq == 0)
        return dr > 0 ? 0 : 3;
    if (dq == 1)
        return dr == 0 ? 1 : 2;
    return dr == 0 ? 4 : 5;
}

void lay_river(tb_hex_tile *tiles, int columns, const tb_point *path, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tb_hex_tile *t = &tiles[path[i].y * columns + path[i].x];
        if (i > 0)
            t->river.in = direction(path[i], path[i - 1]);
        if (i < count - 1)
            t->river.out = direction(path[i], path[i + 1]);
    }
}
