void lay_river(tb_hex_tile *tiles, int columns, const tb_point *path, size_t count) {
    int dq[6] = {0, 1, 1, 0, -1, -1};
    int dr[6] = {1, 0, -1, -1, 0, 1};
    for (size_t i = 1; i < count; i++) {
        tb_point prev = path[i - 1];
        tb_point cur = path[i];
        for (int d = 0; d < 6; d++) {
            if (prev.x + dq[d] == cur.x && prev.y + dr[d] == cur.y) {
                tiles[prev.y * columns + prev.x].river.out = d;
                tiles[cur.y * columns + cur.x].river.in = (d + 3) % 6;
            }
        }
    }
}
