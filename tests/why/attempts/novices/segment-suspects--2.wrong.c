static bool in_range(int64_t top, int64_t w, int64_t end1, int64_t end2) {
    int64_t lo = end1 < end2 ? end1 : end2;
    int64_t hi = end1 < end2 ? end2 : end1;
    return lo <= top / w && top / w <= hi;
}

bool lies_on(tb_segment s, int64_t x, int64_t y, int64_t w) {
    int64_t x1 = s.from.x, y1 = s.from.y, x2 = s.to.x, y2 = s.to.y;
    bool collinear = (x2 - x1) * (y - y1 * w) == (y2 - y1) * (x - x1 * w);
    return collinear && in_range(x, w, x1, x2) && in_range(y, w, y1, y2);
}
