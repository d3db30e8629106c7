static bool in_range(int64_t top, int64_t bottom, int64_t end1, int64_t end2) {
    int64_t lo = end1 < end2 ? end1 : end2;
    int64_t hi = end1 < end2 ? end2 : end1;
    int64_t value = top / bottom;
    if (value < lo)
        return false;
    if (value > hi)
        return false;
    return true;
}

bool lies_on(tb_segment s, int64_t x, int64_t y, int64_t w) {
    int64_t lhs = (s.to.x - s.from.x) * (y - w * s.from.y);
    int64_t rhs = (s.to.y - s.from.y) * (x - w * s.from.x);
    return lhs == rhs && in_range(x, w, s.from.x, s.to.x) &&
           in_range(y, w, s.from.y, s.to.y);
}
