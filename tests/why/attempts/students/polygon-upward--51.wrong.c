int crossing_above(tb_point a, tb_point b, tb_point p) {
    if ((a.x > p.x) == (b.x > p.x))
        return 0;
    int sign = a.x < b.x ? 1 : -1;
    tb_point l = a.x < b.x ? a : b;
    tb_point r = a.x < b.x ? b : a;

    tb_i128 w = (int64_t)r.x - l.x, h = (int64_t)r.y - l.y;
    tb_i128 side = w * ((int64_t)p.y - l.y) - h * ((int64_t)p.x - l.x);
    if (side < 0)
        return sign;
    if (side == 0 && h >= 0)
        return sign;
    return 0;
}
