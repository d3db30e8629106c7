int crossing(tb_point a, tb_point b, tb_point p) {
    bool a_above = a.y > p.y;
    bool b_above = b.y > p.y;
    if (a_above == b_above) {
        return 0;
    }
    tb_i128 side = (tb_i128)(b.x - a.x) * (p.y - a.y) - (tb_i128)(b.y - a.y) * (p.x - a.x);
    if (b_above && side > 0) {
        return 1;
    }
    if (a_above && side < 0) {
        return -1;
    }
    return 0;
}
