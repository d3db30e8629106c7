tb_location locate(const tb_point *vertices, size_t count, tb_point p) {
    int wn = 0;
    bool edge = false;
    for (size_t i = 0; i + 1 < count; i++) {
        tb_point a = vertices[i], b = vertices[(i + 1) % count];
        tb_i128 ax = (int64_t)a.x - p.x, ay = (int64_t)a.y - p.y;
        tb_i128 bx = (int64_t)b.x - p.x, by = (int64_t)b.y - p.y;
        tb_i128 c = ax * by - ay * bx;
        if (c == 0 && ax * bx + ay * by <= 0)
            edge = true;
        if ((ay > 0) == (by > 0))
            continue;
        if (by > 0 && c > 0) wn++;
        if (ay > 0 && c < 0) wn--;
    }
    if (edge)
        return (tb_location){TB_BOUNDARY, wn};
    return (tb_location){wn > 0 ? TB_INSIDE : TB_OUTSIDE, wn};
}
