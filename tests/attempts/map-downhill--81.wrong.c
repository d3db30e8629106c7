int downhill(const int32_t *heights, int columns, int rows, int q, int r) {
    static const int q_step[6] = {0, 1, 1, 0, -1, -1};
    static const int r_step[6] = {1, 0, -1, -1, 0, 1};
    int best = TB_HEX_NONE, best_cell = -1;
    for (int side = 0; side < 6; side++) {
        int to_q = q + q_step[side], to_r = r + r_step[side];
        if (to_q < 0 || to_q >= columns || to_r < 0 || to_r >= rows)
            continue;
        int cell = to_r * columns + to_q;
        if (best_cell < 0 || heights[cell] < heights[best_cell]) {
            best_cell = cell;
            best = side;
        }
    }
    return heights[best_cell] < heights[r * columns + q] ? best : TB_HEX_NONE;
}
