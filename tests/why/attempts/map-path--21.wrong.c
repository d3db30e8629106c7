#define SIDES 6
static const int DQ[SIDES] = {0, 1, 1, 0, -1, -1};
static const int DR[SIDES] = {1, 0, -1, -1, 1, 0};
void lay_river(tb_hex_tile *tiles, int columns, const tb_point *path, size_t count) {
    for (size_t i = 1; i < count; i++) {
        for (int d = 0; d < SIDES; d++) {
            if (path[i].x - path[i - 1].x != DQ[d] || path[i].y - path[i - 1].y != DR[d])
                continue;
            tiles[path[i - 1].y * columns + path[i - 1].x].river.out = d;
            tiles[path[i].y * columns + path[i].x].river.in = (d + 3) % SIDES;
        }
    }
}
