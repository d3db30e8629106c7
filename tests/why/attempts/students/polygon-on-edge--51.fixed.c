static bool between(int32_t v, int32_t e1, int32_t e2) {
    return (e1 <= v && v <= e2) || (e2 <= v && v <= e1);
}

bool on_edge(tb_point a, tb_point b, tb_point p) {
    if (!between(p.x, a.x, b.x) || !between(p.y, a.y, b.y))
        return false;
    tb_i128 dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    return dx * ((int64_t)p.y - a.y) == dy * ((int64_t)p.x - a.x);
}
