tb_rect grow(tb_rect wall, int32_t width, int32_t height) {
    return (tb_rect){(2 * wall.x1 - 2 * width) / 2, (2 * wall.y1 - 2 * height) / 2,
                     wall.x2, wall.y2};
}
