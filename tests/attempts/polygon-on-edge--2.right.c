bool on_edge(tb_point a, tb_point b, tb_point p) {
    tb_i128 ax = (int64_t)a.x - p.x, ay = (int64_t)a.y - p.y;
    tb_i128 bx = (int64_t)b.x - p.x, by = (int64_t)b.y - p.y;
    return ax * by == ay * bx && ax * bx + ay * by <= 0;
}
