int downhill(const int32_t *heights, int columns, int rows, int q, int r) {
    tb_hex_map map = {.columns = columns, .rows = rows};
    size_t here = (size_t)(r * columns + q);
    int best = TB_HEX_NONE;
    int64_t most = 0;
    for (int side = 5; side >= 0; side--) {
        size_t there = tb_hex_map_neighbour(&map, here, side);
        if (there == TB_HEX_NO_CELL)
            continue;
        int64_t drop = (int64_t)heights[here] - (int64_t)heights[there];
        if (drop > 0 && drop > most) {
            most = drop;
            best = side;
        }
    }
    return best;
}
