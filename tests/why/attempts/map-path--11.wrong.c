static const int DQ[6] = {0, 1, 1, 0, -1, -1};
static const int DR[6] = {1, 0, -1, -1, 0, 1};
void lay_river(tb_hex_tile *tiles, int columns, const tb_point *path, size_t count) {
    for (size_t i = 0; i + 1 < count; i++) {
        tb_point a = path[i], b = path[i + 1];
        for (int d = 0; d < 6; d++) {
            if (a.x + DQ[d] == b.x && a.y + DR[d] == b.y) {
                tiles[a.y * columns + a.x].river.out = d;
                tiles[b.y * columns + b.x].river.in = d + 3;
            }
        }
    }
}
