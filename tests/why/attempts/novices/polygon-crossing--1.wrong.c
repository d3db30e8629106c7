int crossing(tb_point a, tb_point b, tb_point p) {
    int direction = 1;
    if (a.y > b.y) {
        a = b;
        b = a;
        direction = -1;
    }
    if (p.y < a.y || p.y >= b.y)
        return 0;
    tb_i128 side = ((tb_i128)b.x - a.x) * ((tb_i128)p.y - a.y)
                 - ((tb_i128)b.y - a.y) * ((tb_i128)p.x - a.x);
    return side > 0 ? direction : 0;
}
