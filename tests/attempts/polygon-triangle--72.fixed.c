static tb_i128 side_of(tb_point a, tb_point b, tb_point p) {
    tb_i128 dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    return dx * ((int64_t)p.y - a.y) - dy * ((int64_t)p.x - a.x);
}

static bool is_left(tb_point a, tb_point b, tb_point p) {
    tb_i128 side = side_of(a, b, p);
    if (side != 0)
        return side > 0;
    return b.y != a.y ? b.y < a.y : (int64_t)b.x - a.x > 0;
}

bool owns(tb_point a, tb_point b, tb_point c, tb_point p) {
    return is_left(a, b, p) && is_left(b, c, p) && is_left(c, a, p);
}
