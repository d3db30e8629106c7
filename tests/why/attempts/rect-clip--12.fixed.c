bool clip(tb_rect a, tb_rect b, tb_rect *visible) {
    visible->x1 = a.x1 > b.x1 ? a.x1 : b.x1;
    visible->y1 = a.y1 > b.y1 ? a.y1 : b.y1;
    visible->x2 = a.x2 < b.x2 ? a.x2 : b.x2;
    visible->y2 = a.y2 < b.y2 ? a.y2 : b.y2;
    int64_t w = (int64_t)visible->x2 - visible->x1;
    int64_t h = (int64_t)visible->y2 - visible->y1;
    return w > 0 && h > 0;
}
