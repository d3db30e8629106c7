tb_place choose_place(tb_label label, const tb_rect *placed, size_t count) {
    tb_place tries[4] = {TB_PLACE_NE, TB_PLACE_NW, TB_PLACE_SE, TB_PLACE_SW};
    for (int t = 0; t < 4; t++) {
        bool ok = true;
        int64_t left = label.at.x, low = label.at.y;
        if (t == 1 || t == 3)
            left -= label.width;
        if (t >= 2)
            low -= label.height;
        for (size_t i = 0; i < count; i++) {
            tb_rect p = placed[i];
            if (left <= p.x2 && p.x1 <= left + label.width && low <= p.y2 &&
                p.y1 <= low + label.height)
                ok = false;
        }
        if (ok)
            return tries[t];
    }
    return TB_PLACE_NONE;
}
