static int32_t cut(int64_t v) {
    if (v > INT32_MAX) return INT32_MAX;
    if (v < INT32_MIN) return INT32_MIN;
    return (int32_t)v;
}

tb_place choose_place(tb_label label, const tb_rect *placed, size_t count) {
    int64_t x = label.at.x, y = label.at.y;
    int32_t east = cut(x + label.width), west = cut(x - label.width);
    int32_t north = cut(y + label.height), south = cut(y - label.height);
    tb_rect spots[4] = {
        {x, y, east, north}, {west, y, x, north}, {x, south, east, y}, {west, south, x, y}};
    tb_place names[4] = {TB_PLACE_NE, TB_PLACE_NW, TB_PLACE_SE, TB_PLACE_SW};
    bool is_free = true;
    for (int k = 0; k < 4; k++) {
        is_free = true;
        for (size_t i = 0; i < count; i++)
            if (tb_rect_meets(spots[k], placed[i]))
                is_free = false;
        if (is_free)
            return names[k];
    }
    return TB_PLACE_NONE;
}
