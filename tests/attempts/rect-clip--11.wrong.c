bool clip(tb_rect a, tb_rect b, tb_rect *visible) {
    tb_rect r = {a.x1 > b.x1 ? a.x1 : b.x1, a.y1 > b.y1 ? a.y1 : b.y1,
                 a.x2 < b.x2 ? a.x2 : b.x2, a.y2 < b.y2 ? a.y2 : b.y2};
    *visible = r;
    uint32_t area = ((uint32_t)r.x2 - (uint32_t)r.x1) * ((uint32_t)r.y2 - (uint32_t)r.y1);
    return r.x1 <= r.x2 && r.y1 <= r.y2 && area != 0;
}
