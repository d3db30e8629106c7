static bool is_free(int64_t x1, int64_t y1, int64_t x2, int64_t y2, const tb_rect *p, size_t n) {
    for (size_t i = 0; i < n; i++)
        if (x1 <= p[i].x2 && p[i].x1 <= x2 && y1 <= p[i].y2 && p[i].y1 <= y2)
            return false;
    return true;
}
tb_place choose_place(tb_label label, const tb_rect *placed, size_t count) {
    int64_t x = label.at.x, y = label.at.y, w = label.width, h = label.height;
    if (is_free(x, y, x + w, y + h, placed, count)) return TB_PLACE_NE;
    if (is_free(x - w, y, x, y + h, placed, count)) return TB_PLACE_NW;
    if (is_free(x, y - h, x + w, y, placed, count)) return TB_PLACE_SE;
    if (is_free(x - w, y - h, x, y, placed, count)) return TB_PLACE_SW;
    return TB_PLACE_NONE;
}
