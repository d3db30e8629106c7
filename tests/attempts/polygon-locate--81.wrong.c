static tb_i128 side_of(tb_point a, tb_point b, tb_point p) {
    tb_i128 dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    return dx * ((int64_t)p.y - a.y) - dy * ((int64_t)p.x - a.x);
}

static bool between(int32_t a, int32_t b, int32_t v) {
    return (a <= v && v <= b) || (b <= v && v <= a);
}

tb_location locate(const tb_point *vertices, size_t count, tb_point p) {
    int64_t winding = 0;
    bool on_boundary = false;
    for (size_t i = 0; i < count; i++) {
        tb_point a = vertices[i], b = vertices[(i + 1) % count];
        tb_i128 side = side_of(a, b, p);
        on_boundary |= side == 0 && between(a.x, b.x, p.x) && between(a.y, b.y, p.y);
        winding += a.y <= p.y && b.y > p.y && (side ? side > 0 : ((double)b.x - a.x) * 1e-9 > (double)b.y - a.y);
        winding -= b.y <= p.y && a.y > p.y && (side ? side < 0 : ((double)b.x - a.x) * 1e-9 < (double)b.y - a.y);
    }
    return (tb_location){on_boundary ? TB_BOUNDARY
                         : winding   ? TB_INSIDE
                                     : TB_OUTSIDE,
                         winding};
}
