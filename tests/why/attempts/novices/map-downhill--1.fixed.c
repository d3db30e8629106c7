int downhill(const int32_t *heights, int columns, int rows, int q, int r) {
    const int offsets[6][2] = {{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}};
    int32_t here = heights[r * columns + q];
    int best_side = TB_HEX_NONE;
    int64_t best_drop = 0;
    for (int side = 0; side < 6; side++) {
        int nq = q + offsets[side][0], nr = r + offsets[side][1];
        if (nq < 0 || nr < 0 || nq >= columns || nr >= rows)
            continue;
        int64_t drop = (int64_t)here - heights[nr * columns + nq];
        if (drop > best_drop) {
            best_drop = drop;
            best_side = side;
        }
    }
    return best_side;
}
