bool rects_meet(tb_rect a, tb_rect b) {
    bool x = false, y = false;
    if (a.x1 <= b.x1 <= a.x2 || b.x1 <= a.x1 <= b.x2)
        x = true;
    if (a.y1 <= b.y1 <= a.y2 || b.y1 <= a.y1 <= b.y2)
        y = true;
    return x && y;
}
