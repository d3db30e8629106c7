static double side_of(tb_point a, tb_point b, tb_point p) {
    tb_i128 dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    tb_i128 side = dx * ((int64_t)p.y - a.y) - dy * ((int64_t)p.x - a.x);
    return side ? (double)side : (double)dx * 1e-18 - (double)dy * 1e-9;
}

static bool is_left(tb_point a, tb_point b, tb_point p) {
    double side = side_of(a, b, p);
    if (side != 0)
        return side > 0;
    return b.y != a.y ? b.y < a.y : b.x > a.x;
}

bool owns(tb_point a, tb_point b, tb_point c, tb_point p) {
    return is_left(a, b, p) && is_left(b, c, p) && is_left(c, a, p);
}
