tb_rect no_go(tb_rect wall, int32_t width, int32_t height) {
    tb_rect zone = wall;
    zone.x1 -= width;
    zone.y2 += height;
    return zone;
}
