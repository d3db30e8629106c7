static bool inside(int v, int lo, int hi) {
    return v >= lo && v <= hi;
}

bool rects_meet(tb_rect a, tb_rect b) {
    bool across = inside(a.x1, b.x1, b.x2) || inside(b.x1, a.x1, a.x2);
    bool up = inside(a.y1, b.y1, b.y2) || inside(b.y1, a.y1, a.y2);
    return across && up;
}
