static bool between(int32_t v, int32_t a, int32_t b) {
    return (a <= v && v <= b) || (b <= v && v <= a);
}

tb_location locate(const tb_point *vertices, size_t count, tb_point p) {
    int64_t winding = 0;
    bool boundary = false;
    for (size_t i = 0; i < count; i++) {
        tb_point a = vertices[i], b = vertices[(i + 1) % count];
        if ((a.y > p.y) == (b.y > p.y))
            continue;
        tb_i128 side = ((tb_i128)b.x - a.x) * ((tb_i128)p.y - a.y) -
                       ((tb_i128)b.y - a.y) * ((tb_i128)p.x - a.x);
        if (side == 0 && between(p.x, a.x, b.x) && between(p.y, a.y, b.y))
            boundary = true;
        if (b.y > a.y && side > 0)
            winding++;
        if (b.y < a.y && side < 0)
            winding--;
    }
    if (boundary)
        return (tb_location){TB_BOUNDARY, winding};
    return (tb_location){winding != 0 ? TB_INSIDE : TB_OUTSIDE, winding};
}
