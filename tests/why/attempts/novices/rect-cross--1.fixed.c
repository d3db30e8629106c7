static bool in_range(int32_t v, int32_t lo, int32_t hi) {
    return v >= lo && v <= hi;
}

bool rects_meet(tb_rect a, tb_rect b) {
    bool x_ok = in_range(a.x1, b.x1, b.x2) || in_range(b.x1, a.x1, a.x2);
    bool y_ok = in_range(a.y1, b.y1, b.y2) || in_range(b.y1, a.y1, a.y2);
    return x_ok && y_ok;
}
