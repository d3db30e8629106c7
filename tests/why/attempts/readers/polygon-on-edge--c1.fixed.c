bool on_edge(tb_point a, tb_point b, tb_point p) {
    tb_i128 dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    if ((p.x < a.x && p.x < b.x) || (p.x > a.x && p.x > b.x)) return false;
    if ((p.y < a.y && p.y < b.y) || (p.y > a.y && p.y > b.y)) return false;
    return dx * ((int64_t)p.y - a.y) == dy * ((int64_t)p.x - a.x);
}
