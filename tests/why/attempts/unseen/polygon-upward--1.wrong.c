int crossing_above(tb_point a, tb_point b, tb_point p) {
    if ((a.x >= p.x) == (b.x >= p.x))
        return 0;
    int64_t ex = (int64_t)b.x - a.x, ey = (int64_t)b.y - a.y;
    tb_i128 s = (tb_i128)ex * ((int64_t)p.y - a.y) - (tb_i128)ey * ((int64_t)p.x - a.x);
    if (s == 0)
        s = ey != 0 ? -ey : ex;
    if (ex < 0)
        return s > 0 ? 1 : 0;
    return s < 0 ? -1 : 0;
}
