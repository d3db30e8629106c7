tb_rect grow(tb_rect wall, int32_t width, int32_t height) {
    tb_rect bounds = wall;
    bounds.x1 -= width / 2;
    bounds.x2 += width / 2;
    bounds.y1 -= height / 2;
    bounds.y2 += height / 2;
    return bounds;
}
