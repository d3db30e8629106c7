static bool in(int32_t v, int32_t low, int32_t high) {
    return low <= v && v <= high;
}

bool rects_meet(tb_rect a, tb_rect b) {
    bool ax = in(a.x1, b.x1, b.x2) || in(a.x2, b.x1, b.x2);
    bool ay = in(a.y1, b.y1, b.y2) || in(a.y2, b.y1, b.y2);
    bool bx = in(b.x1, a.x1, a.x2) || in(b.x2, a.x1, a.x2);
    bool by = in(b.y1, a.y1, a.y2) || in(b.y2, a.y1, a.y2);
    if ((ax && ay) || (bx && by))
        return true;
    // a cross
    return (a.x1 < b.x1 && b.x1 < b.x2 && b.x2 < a.x2 && b.y1 < a.y1 && a.y2 < b.y2) ||
           (b.x1 < a.x1 && a.x2 < b.x2 && a.y1 < b.y1 && b.y2 < a.y2);
}
