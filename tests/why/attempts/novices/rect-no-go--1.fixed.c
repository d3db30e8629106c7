tb_rect no_go(tb_rect wall, int32_t width, int32_t height)
{
    tb_rect zone = wall;
    int32_t extentX = width;
    int32_t extentY = height;
    zone.x1 -= extentX;
    zone.y1 -= extentY;
    return zone;
}
