tb_rect no_go(tb_rect wall, int32_t width, int32_t height)
{
    tb_rect zone = wall;
    int32_t extentX = width / 2;
    int32_t extentY = height / 2;
    zone.x1 -= extentX;
    zone.x2 += extentX;
    zone.y1 -= extentY;
    zone.y2 += extentY;
    return zone;
}
