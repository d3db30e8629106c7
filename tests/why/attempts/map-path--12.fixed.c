static int side_to(tb_point a, tb_point b) {
    int dq = b.x - a.x, dr = b.y - a.y;
    if (dq == 0) return dr == 1 ? 0 : 3;
    if (dq == 1) return dr == 0 ? 1 : 2;
    return dr == 0 ? 4 : 5;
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
