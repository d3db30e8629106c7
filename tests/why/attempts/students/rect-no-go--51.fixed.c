tb_rect no_go(tb_rect wall, int32_t width, int32_t height) {
    int32_t left = wall.x1 - width;
    int32_t bottom = wall.y1 - height;
    int32_t right = wall.x2;
    int32_t top = wall.y2;
    tb_rect zone = {left, bottom, right, top};
    return zone;
}
