static bool within(int64_t value, int64_t one, int64_t other) {
    return (one <= value && value <= other) || (other <= value && value <= one);
}

bool lies_on(tb_segment s, int64_t x, int64_t y, int64_t w) {
    if (s.from.x == s.to.x && s.from.y == s.to.y)
        return x % w == 0 && y % w == 0 && x / w == s.from.x && y / w == s.from.y;
    int64_t x1 = s.from.x * w, y1 = s.from.y * w, x2 = s.to.x * w, y2 = s.to.y * w;
    bool on_line = (s.to.x - s.from.x) * (y - y1) == (s.to.y - s.from.y) * (x - x1);
    return on_line && within(x, x1, x2) && within(y, y1, y2);
}
