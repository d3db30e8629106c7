bool clip(tb_rect a, tb_rect b, tb_rect *visible) {
    if (a.x2 <= b.x1 || b.x2 <= a.x1)
        return false;
    if (a.y2 <= b.y1 || b.y2 <= a.y1)
        return false;
    tb_rect r = a;
    if (b.x1 > r.x1) r.x1 = b.x1;
    if (b.y1 > r.y1) r.y1 = b.y1;
    if (b.x2 < r.x2) r.x2 = b.x2;
    if (b.y2 < r.y2) r.y2 = b.y2;
    *visible = r;
    return r.x1 < r.x2 && r.y1 < r.y2;
}
