void lay_river(tb_hex_tile *tiles, int columns, const tb_point *path, size_t count)
{
    int DQ[] = {0, 1, 1, 0, -1, -1};
    int DR[] = {1, 0, -1, -1, 0, 1};
    int last_out = TB_HEX_NONE;

    for (size_t n = 0; n < count; n++)
    {
        int idx = path[n].y * columns + path[n].x;
        int out = TB_HEX_NONE;
        if (n + 1 < count)
        {
            for (int d = 0; d < 6; d++)
                if (path[n].x + DQ[d] == path[n + 1].x && path[n].y + DR[d] == path[n + 1].y)
                    out = d;
        }
        tiles[idx].river.in = (last_out + 3) % 6;
        tiles[idx].river.out = out;
        last_out = out;
    }
}
