int downhill(const int32_t *heights, int columns, int rows, int q, int r) {
    static const int offsets[6][2] = {{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}};
    int32_t here = heights[r * columns + q];
    int64_t biggest_drop = 0;
    int result = TB_HEX_NONE;
    for (int side = 0; side < 6; side++) {
        int nq = q + offsets[side][0];
        int nr = r + offsets[side][1];
        if (nq < 0 || nr < 0 || nq >= columns || nr >= rows)
            continue;
        int64_t drop = (int64_t)here - heights[nr * columns + nq];
        if (drop > biggest_drop) {
            biggest_drop = drop;
            result = side;
        }
    }
    return result;
}
