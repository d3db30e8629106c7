static bool between(int64_t v, int64_t a, int64_t b) {
    return (a <= v && v <= b) || (b <= v && v <= a);
}
bool lies_on(tb_segment s, int64_t x, int64_t y, int64_t w) {
    int64_t dx = s.to.x - s.from.x, dy = s.to.y - s.from.y;
    if (dx * (y - s.from.y * w) != dy * (x - s.from.x * w))
        return false;
    return between(x, s.from.x * w, s.to.x * w) && between(y, s.from.y * w, s.to.y * w);
}
