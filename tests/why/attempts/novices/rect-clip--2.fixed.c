bool clip(tb_rect a, tb_rect b, tb_rect *visible) {
    tb_rect r = a;
    if (b.x1 > r.x1) r.x1 = b.x1;
    if (b.y1 > r.y1) r.y1 = b.y1;
    if (b.x2 < r.x2) r.x2 = b.x2;
    if (b.y2 < r.y2) r.y2 = b.y2;
    *visible = r;
    if (!tb_rect_valid(r)) return false;
    if (r.x1 == r.x2 || r.y1 == r.y2) return false;
    return true;
}
