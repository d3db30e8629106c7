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
    return x && y;
}
