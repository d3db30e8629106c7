// By separating axes: x, y, and the normal of the move.
bool hits(tb_rect box, tb_point move, tb_rect wall) {
    int64_t x[2] = {(int64_t)wall.x1 - box.x2, (int64_t)wall.x2 - box.x1};
    int64_t y[2] = {(int64_t)wall.y1 - box.y2, (int64_t)wall.y2 - box.y1};
    if (x[0] == x[1] || y[0] == y[1] || (x[0] >= 0 && x[0] >= move.x) ||
        (x[1] <= 0 && x[1] <= move.x) || (y[0] >= 0 && y[0] >= move.y) ||
        (y[1] <= 0 && y[1] <= move.y))
        return false;
    bool left = false, right = false;
    for (int i = 0; i < 4; i++) {
        left |= move.x * y[i / 2] > move.y * x[i % 2];
        right |= move.x * y[i / 2] < move.y * x[i % 2];
    }
    return left == right;
}
