static int side_towards(tb_point a, tb_point b) {
    int dq = b.x - a.x;
    int dr = b.y - a.y;
    if (dq == 0 && dr == 1) return TB_HEX_NE;
    if (dq == 1 && dr == 0) return TB_HEX_E;
    if (dq == 1 && dr == -1) return TB_HEX_SE;
    if (dq == 0 && dr == -1) return TB_HEX_SW;
    if (dq == -1 && dr == 0) return TB_HEX_W;
    return TB_HEX_NW;
}

void lay_river(tb_hex_tile *tiles, int columns, const tb_point *path, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tb_hex_tile *tile = &tiles[path[i].y * columns + path[i].x];
        if (i > 0)
            tile->river.in = side_towards(path[i], path[i - 1]);
        if (i < count - 1)
            tile->river.out = side_towards(path[i], path[i + 1]);
    }
}
