static double side_of(tb_point a, tb_point b, tb_point p) {
    tb_i128 dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    tb_i128 side = dx * ((int64_t)p.y - a.y) - dy * ((int64_t)p.x - a.x);
    return side ? (double)side : (double)dx * 1e-18 - (double)dy * 1e-9;
}

int crossing(tb_point a, tb_point b, tb_point p) {
    if (a.y <= p.y && b.y > p.y && side_of(a, b, p) > 0)
        return 1;
    if (b.y <= p.y && a.y > p.y && side_of(a, b, p) < 0)
        return -1;
    return 0;
}
