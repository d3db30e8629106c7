bool rects_meet(tb_rect a, tb_rect b) {
    bool across = a.x1 <= b.x2 && b.x1 <= a.x2;
    bool along = a.y1 <= b.y2 && b.y1 <= a.y2;
    return across && along;
}
