static bool is_free(int64_t left, int64_t bottom, int64_t right, int64_t top,
                    const tb_rect *placed, size_t count) {
    for (size_t i = 0; i < count; i++) {
        tb_rect r = placed[i];
        if (left <= r.x2 && r.x1 <= right && bottom <= r.y2 && r.y1 <= top)
            return false;
    }
    return true;
}

tb_place choose_place(tb_label label, const tb_rect *placed, size_t count) {
    int x = label.at.x, y = label.at.y;
    int w = label.width, h = label.height;
    if (is_free(x, y, x + w, y + h, placed, count)) return TB_PLACE_NE;
    if (is_free(x - w, y, x, y + h, placed, count)) return TB_PLACE_NW;
    if (is_free(x, y - h, x + w, y, placed, count)) return TB_PLACE_SE;
    if (is_free(x - w, y - h, x + w, y, placed, count)) return TB_PLACE_SW;
    return TB_PLACE_NONE;
}
