static bool is_left(tb_point u, tb_point v, tb_point p) {
    tb_i128 dx = (tb_i128)v.x - u.x;
    tb_i128 dy = (tb_i128)v.y - u.y;
    tb_i128 side = dx * ((tb_i128)p.y - u.y) - dy * ((tb_i128)p.x - u.x);
    if (side != 0)
        return side > 0;
    // left and bottom edges are ours
    return dy < 0 || dx > 0;
}

bool owns(tb_point a, tb_point b, tb_point c, tb_point p) {
    return is_left(a, b, p) && is_left(b, c, p) && is_left(c, a, p);
}
