bool clip(tb_rect a, tb_rect b, tb_rect *visible) {
    if (a.x2 <= b.x1 || b.x2 <= a.x1) return false;
    if (a.y2 <= b.y1 || b.y2 <= a.y1) return false;
    visible->x1 = a.x1 > b.x1 ? a.x1 : b.x1;
    visible->y1 = a.y1 > b.y1 ? a.y1 : b.y1;
    visible->x2 = a.x2 < b.x2 ? a.x2 : b.x2;
    visible->y2 = a.y2 < b.y2 ? a.y2 : b.y2;
    return true;
}
