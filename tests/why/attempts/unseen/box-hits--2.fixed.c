// Do the shadows on one axis overlap at some time during the move?
static bool overlaps(int64_t a1, int64_t a2, int64_t move, int64_t b1, int64_t b2) {
    if (a1 == a2 && b1 == b2)
        return false;
    if (move > 0)
        a2 += move;
    else
        a1 += move;
    return a1 < b2 && b1 < a2;
}

bool hits(tb_rect box, tb_point move, tb_rect wall) {
    bool on_x = overlaps(box.x1, box.x2, move.x, wall.x1, wall.x2);
    bool on_y = overlaps(box.y1, box.y2, move.y, wall.y1, wall.y2);
    if (move.x != 0 && move.y != 0) {
        int64_t vx = llabs((long long)move.x), vy = llabs((long long)move.y);
        int64_t x_in = move.x > 0 ? (int64_t)wall.x1 - box.x2 : (int64_t)box.x1 - wall.x2;
        int64_t x_out = move.x > 0 ? (int64_t)wall.x2 - box.x1 : (int64_t)box.x2 - wall.x1;
        int64_t y_in = move.y > 0 ? (int64_t)wall.y1 - box.y2 : (int64_t)box.y1 - wall.y2;
        int64_t y_out = move.y > 0 ? (int64_t)wall.y2 - box.y1 : (int64_t)box.y2 - wall.y1;
        if (x_in * vy >= y_out * vx || y_in * vx >= x_out * vy)
            return false;
    }
    return on_x && on_y;
}
