static int GetDirection(tb_point from, tb_point to)
{
    int dx = to.x - from.x;
    int dy = to.y - from.y;
    if (dx == 0) return dy > 0 ? TB_HEX_NE : TB_HEX_SW;
    if (dy == 0) return dx > 0 ? TB_HEX_E : TB_HEX_W;
    return dx > 0 ? TB_HEX_SE : TB_HEX_NW;
}

void lay_river(tb_hex_tile *tiles, int columns, const tb_point *path, size_t count)
{
    for (size_t i = 0; i < count; i++)
    {
        tb_hex_tile *tile = &tiles[path[i].y * columns + path[i].x];
        if (i > 0)
            tile->river.in = GetDirection(path[i], path[i - 1]);
        if (i < count - 1)
            tile->river.out = GetDirection(path[i], path[i + 1]);
    }
}
