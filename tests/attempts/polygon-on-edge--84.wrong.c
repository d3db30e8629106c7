static tb_i128 side_of(tb_point a, tb_point b, tb_point p) {
    tb_i128 dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    return dx * ((int64_t)p.y - a.y) - dy * ((int64_t)p.x - a.x);
}

static bool between(int32_t a, int32_t b, int32_t v) {
    return (a <= v && v <= b) || (b <= v && v <= a);
}

bool on_edge(tb_point a, tb_point b, tb_point p) {
    if (a.x == b.x && a.y == b.y)
        return p.y == a.y;
    return side_of(a, b, p) == 0 && between(a.x, b.x, p.x) && between(a.y, b.y, p.y);
}
