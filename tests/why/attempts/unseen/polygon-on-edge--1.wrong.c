static bool is_between(int32_t end1, int32_t v, int32_t end2) {
    return (end1 <= v && v <= end2) || (end2 <= v && v <= end1);
}

bool on_edge(tb_point a, tb_point b, tb_point p) {
    tb_i128 dx = (int64_t)b.x - a.x, dy = (int64_t)b.y - a.y;
    bool in_line = dx * ((int64_t)p.y - a.y) == dy * ((int64_t)p.x - a.x);
    if (!in_line)
        return false;
    return is_between(a.x, p.x, b.x) || is_between(a.y, p.y, b.y);
}
