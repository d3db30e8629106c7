static bool axis_hits(int64_t a1, int64_t a2, int64_t m, int64_t b1, int64_t b2) {
    if (a1 == a2 && b1 == b2)
        return false;
    int64_t lo = m < 0 ? a1 + m : a1;
    int64_t hi = m > 0 ? a2 + m : a2;
    return lo < b2 && b1 < hi;
}

bool hits(tb_rect box, tb_point move, tb_rect wall) {
    bool x = axis_hits(box.x1, box.x2, move.x, wall.x1, wall.x2);
    bool y = axis_hits(box.y1, box.y2, move.y, wall.y1, wall.y2);
    if (x && y && move.x != 0 && move.y != 0) {
        int64_t vx = move.x > 0 ? move.x : -(int64_t)move.x;
        int64_t vy = move.y > 0 ? move.y : -(int64_t)move.y;
        int64_t x_in = move.x > 0 ? (int64_t)wall.x1 - box.x2 : (int64_t)box.x1 - wall.x2;
        int64_t x_out = move.x > 0 ? (int64_t)wall.x2 - box.x1 : (int64_t)box.x2 - wall.x1;
        int64_t y_in = move.y > 0 ? (int64_t)wall.y1 - box.y2 : (int64_t)box.y1 - wall.y2;
        int64_t y_out = move.y > 0 ? (int64_t)wall.y2 - box.y1 : (int64_t)box.y2 - wall.y1;
        return x_in * vy < y_out * vx && y_in * vx < x_out * vy;
    }
    return x && y;
}
