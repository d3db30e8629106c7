static bool left_of(tb_point u, tb_point v, tb_point p) {
    int64_t dx = (int64_t)v.x - u.x;
    int64_t dy = (int64_t)v.y - u.y;
    tb_i128 side = (tb_i128)dx * ((int64_t)p.y - u.y) - (tb_i128)dy * ((int64_t)p.x - u.x);
    if (side != 0)
        return side > 0;
    // fill rule
    return dy < 0 || (dy == 0 && dx < 0);
}

bool owns(tb_point a, tb_point b, tb_point c, tb_point p) {
    return left_of(a, b, p) && left_of(b, c, p) && left_of(c, a, p);
}
