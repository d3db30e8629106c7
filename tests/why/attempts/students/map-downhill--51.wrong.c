static const int DQ[6] = {0, 1, 1, 0, -1, -1};
static const int DR[6] = {1, 0, -1, -1, 0, 1};

int downhill(const int32_t *heights, int columns, int rows, int q, int r) {
    int answer = TB_HEX_NONE;
    int32_t lowest = heights[r * columns + q];
    for (int s = 0; s < 6; s++) {
        int nq = q + DQ[s], nr = r + DR[s];
        int index = nr * columns + nq;
        if (index < 0 || index >= rows * columns)
            continue;
        if (heights[index] < lowest) {
            lowest = heights[index];
            answer = s;
        }
    }
    return answer;
}
