tb_place choose_place(tb_label label, const tb_rect *placed, size_t count) {
    bool hit = false;
    for (int k = 0; k < 4; k++) {
        int64_t x1 = label.at.x, y1 = label.at.y;
        if (k % 2 == 1) x1 -= label.width;
        if (k >= 2) y1 -= label.height;
        int64_t x2 = x1 + label.width, y2 = y1 + label.height;
        for (size_t i = 0; i < count; i++) {
            tb_rect r = placed[i];
            if (!(x2 < r.x1 || r.x2 < x1 || y2 < r.y1 || r.y2 < y1))
                hit = true;
        }
        if (!hit) return (tb_place)k;
    }
    return TB_PLACE_NONE;
}
