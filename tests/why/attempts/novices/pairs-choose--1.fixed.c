static bool is_free(int64_t left, int64_t bottom, tb_label l, const tb_rect *placed, size_t count) {
    int64_t right = left + l.width, top = bottom + l.height;
    for (size_t i = 0; i < count; i++) {
        tb_rect o = placed[i];
        if (left <= o.x2 && o.x1 <= right && bottom <= o.y2 && o.y1 <= top)
            return false;
    }
    return true;
}

tb_place choose_place(tb_label label, const tb_rect *placed, size_t count) {
    int64_t x = label.at.x, y = label.at.y;
    int64_t w = label.width, h = label.height;
    if (is_free(x, y, label, placed, count)) return TB_PLACE_NE;
    if (is_free(x - w, y, label, placed, count)) return TB_PLACE_NW;
    if (is_free(x, y - h, label, placed, count)) return TB_PLACE_SE;
    if (is_free(x - w, y - h, label, placed, count)) return TB_PLACE_SW;
    return TB_PLACE_NONE;
}
