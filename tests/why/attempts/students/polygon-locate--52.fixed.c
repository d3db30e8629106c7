tb_location locate(const tb_point *vertices, size_t count, tb_point p) {
    int winding = 0;
    bool edge = false;
    for (size_t i = 0, j = count - 1; i < count; j = i++) {
        // move everything so that p is the origin
        tb_i128 ax = (int64_t)vertices[j].x - p.x, ay = (int64_t)vertices[j].y - p.y;
        tb_i128 bx = (int64_t)vertices[i].x - p.x, by = (int64_t)vertices[i].y - p.y;
        tb_i128 cross = ax * by - ay * bx;
        if (cross == 0) {
            if (ax * bx + ay * by <= 0)
                edge = true;
            continue;
        }
        if ((ay > 0) == (by > 0))
            continue;
        if (by > 0 && cross > 0)
            winding += 1;
        if (ay > 0 && cross < 0)
            winding -= 1;
    }
    if (edge)
        return (tb_location){TB_BOUNDARY, winding};
    return (tb_location){winding ? TB_INSIDE : TB_OUTSIDE, winding};
}
