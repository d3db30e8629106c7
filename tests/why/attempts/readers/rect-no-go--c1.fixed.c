tb_rect no_go(tb_rect wall, int32_t width, int32_t height) {
    tb_rect zone;
    zone.x1 = wall.x1 - width;
    zone.x2 = wall.x2;
    zone.y1 = wall.y1 - height;
    zone.y2 = wall.y2;
    return zone;
}
