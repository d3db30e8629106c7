static bool is_free(int64_t x1, int64_t y1, tb_label label, const tb_rect *placed,
                    size_t count) {
    int64_t x2 = x1 + label.width, y2 = y1 + label.height;
    for (size_t i = 0; i < count; i++) {
        tb_rect other = placed[i];
        if (x1 <= other.x2 && other.x1 <= x2 && y1 <= other.y2 && other.y1 <= y2)
            return false;
    }
    return true;
}

tb_place choose_place(tb_label label, const tb_rect *placed, size_t count) {
    int64_t x = label.at.x, west = x - label.width;
    int64_t y = label.at.y, south = y - label.height;
    if (is_free(x, y, label, placed, count))
        return TB_PLACE_NE;
    if (is_free(west, y, label, placed, count))
        return TB_PLACE_NW;
    if (is_free(x, south, label, placed, count))
        return TB_PLACE_SE;
    if (is_free(west, south, label, placed, count))
        return TB_PLACE_SW;
    return TB_PLACE_NONE;
}
