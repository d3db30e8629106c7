tb_rect no_go(tb_rect wall, int32_t width, int32_t height) {
    return (tb_rect){(2 * wall.x1 - 2 * width) / 2, wall.y1 - height, wall.x2, wall.y2};
}
