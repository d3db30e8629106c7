int downhill(const int32_t *heights, int columns, int rows, int q, int r) {
    int dq[] = {0, 1, 1, 0, -1, -1}, dr[] = {1, 0, -1, -1, 0, 1};
    int answer = TB_HEX_NONE;
    int32_t lowest = heights[r * columns + q];
    for (int s = 0; s < 6; s++) {
        int x = q + dq[s], y = r + dr[s];
        int index = y * columns + x;
        if (index < 0 || index >= rows * columns || x < 0 || x >= columns)
            continue;
        if (heights[index] < lowest) {
            lowest = heights[index];
            answer = s;
        }
    }
    return answer;
}
