tb_rect grow(tb_rect wall, int32_t width, int32_t height)
{
    tb_rect bounds = wall;
    bounds.x1 -= width;
    bounds.y1 -= height;
    return bounds;
}
