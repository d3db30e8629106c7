static tb_i128 side(tb_point a, tb_point b, tb_point p) {
    return ((tb_i128)b.x - a.x) * ((tb_i128)p.y - a.y) - ((tb_i128)b.y - a.y) * ((tb_i128)p.x - a.x);
}
int crossing(tb_point a, tb_point b, tb_point p) {
    if (a.y <= p.y && b.y > p.y && side(a, b, p) > 0) return 1;
    if (b.y <= p.y && a.y > p.y && side(a, b, p) <= 0) return -1;
    return 0;
}
