int downhill(const int32_t *heights, int columns, int rows, int q, int r) {
    const tb_point around[6] = {{q, r + 1}, {q + 1, r}, {q + 1, r - 1},
                                {q, r - 1}, {q - 1, r}, {q - 1, r + 1}};
    int32_t here = heights[r * columns + q];
    int64_t steepest = 0;
    int way = TB_HEX_NONE;
    for (int side = 0; side < 6; side++) {
        tb_point n = around[side];
        if (n.x >= 0 && n.x < columns && n.y >= 0 && n.y < rows) {
            int64_t drop = (int64_t)here - heights[n.y * columns + n.x];
            if (drop > 0 && drop > steepest) {
                steepest = drop;
                way = side;
            }
        }
    }
    return way;
}
