static int side_towards(tb_point from, tb_point to) {
    static const int q_step[6] = {0, 1, 1, 0, -1, -1};
    static const int r_step[6] = {1, 0, -1, -1, 0, 1};
    for (int side = 0; side < 6; side++)
        if (to.x - from.x == q_step[side] && to.y - from.y == r_step[side])
            return side;
    return TB_HEX_NONE;
}

void lay_river(tb_hex_tile *tiles, int columns, const tb_point *path, size_t count) {
    for (size_t i = 1; i < count && i <= (size_t)columns * columns; i++) {
        tb_point from = path[i - 1], to = path[i];
        tiles[from.y * columns + from.x].river.out = side_towards(from, to);
        tiles[to.y * columns + to.x].river.in = side_towards(to, from);
    }
}
