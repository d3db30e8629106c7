static bool left_of(tb_point start, tb_point end, tb_point p) {
    tb_i128 dx = (tb_i128)end.x - start.x;
    tb_i128 dy = (tb_i128)end.y - start.y;
    tb_i128 side = dx * ((tb_i128)p.y - start.y) - dy * ((tb_i128)p.x - start.x);
    if (side != 0)
        return side > 0;
    // on the line: left and bottom edges are ours
    return dy < 0 || dx > 0;
}

bool owns(tb_point a, tb_point b, tb_point c, tb_point p) {
    return left_of(a, b, p) && left_of(b, c, p) && left_of(c, a, p);
}
