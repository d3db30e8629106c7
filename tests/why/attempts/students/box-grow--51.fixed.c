tb_rect grow(tb_rect wall, int32_t width, int32_t height) {
    tb_rect big = wall;
    big.x1 -= width;
    big.y1 -= height;
    return big;
}
