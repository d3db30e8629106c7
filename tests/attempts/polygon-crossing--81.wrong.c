static tb_i128 side_of(tb_point a, tb_point b, tb_point p) {
    tb_i128 dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    return dx * ((int64_t)p.y - a.y) - dy * ((int64_t)p.x - a.x);
}

int crossing(tb_point a, tb_point b, tb_point p) {
    if ((a.x > p.x) == (b.x > p.x))
        return 0;
    tb_point left = a.x < b.x ? a : b, right = a.x < b.x ? b : a;
    tb_i128 side = side_of(left, right, p);
    bool passes_over = side < 0 || (side == 0 && right.y > left.y);
    return !passes_over ? 0 : b.x < a.x ? 1 : -1;
}
