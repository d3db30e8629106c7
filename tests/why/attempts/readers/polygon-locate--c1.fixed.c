static tb_i128 side(tb_point a, tb_point b, tb_point p) {
    return ((tb_i128)b.x - a.x) * ((tb_i128)p.y - a.y) - ((tb_i128)b.y - a.y) * ((tb_i128)p.x - a.x);
}
tb_location locate(const tb_point *v, size_t count, tb_point p) {
    int w = 0;
    bool edge = false;
    for (size_t i = 0; i < count; i++) {
        tb_point a = v[i], b = v[(i + 1) % count];
        tb_i128 s = side(a, b, p);
        if (s == 0 && p.x >= fmin(a.x, b.x) && p.x <= fmax(a.x, b.x) && p.y >= fmin(a.y, b.y) && p.y <= fmax(a.y, b.y))
            edge = true;
        if (a.y <= p.y && b.y > p.y && s > 0) w++;
        if (b.y <= p.y && a.y > p.y && s < 0) w--;
    }
    return (tb_location){edge ? TB_BOUNDARY : w != 0 ? TB_INSIDE : TB_OUTSIDE, w};
}
