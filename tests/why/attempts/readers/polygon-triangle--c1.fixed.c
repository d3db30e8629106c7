static tb_i128 side(tb_point a, tb_point b, tb_point p) {
    return ((tb_i128)b.x - a.x) * ((tb_i128)p.y - a.y) - ((tb_i128)b.y - a.y) * ((tb_i128)p.x - a.x);
}
static bool left(tb_point a, tb_point b, tb_point p) {
    tb_i128 s = side(a, b, p);
    if (s != 0) return s > 0;
    if (a.y == b.y) return b.x > a.x;
    return b.y < a.y;
}
bool owns(tb_point a, tb_point b, tb_point c, tb_point p) {
    return left(a, b, p) && left(b, c, p) && left(c, a, p);
}
