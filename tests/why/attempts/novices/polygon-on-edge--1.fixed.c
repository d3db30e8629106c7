bool on_edge(tb_point a, tb_point b, tb_point p) {
    tb_i128 dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    if (dx * ((int64_t)p.y - a.y) != dy * ((int64_t)p.x - a.x))
        return false;
    if (dx != 0)
        return (a.x <= p.x && p.x <= b.x) || (b.x <= p.x && p.x <= a.x);
    return p.x == a.x && ((a.y <= p.y && p.y <= b.y) || (b.y <= p.y && p.y <= a.y));
}
