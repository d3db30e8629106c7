uint64_t rim(int q, int r, int k);
void emit(uint64_t a, uint64_t b, uint64_t c);
void join_cell(int q, int r, int columns, int rows) {
    int dq[4] = {0, 1, 1, 0}, dr[4] = {1, 0, -1, -1};
    bool there[4];
    for (int d = 0; d < 4; d++)
        there[d] = q + dq[d] < columns && r + dr[d] >= 0 && r + dr[d] < rows;
    for (int d = 0; d < 3; d++) {
        if (!there[d]) continue;
        int far = 4 * (d + 3) + 4;
        for (int k = 0; k < 4; k++) {
            emit(rim(q, r, 4 * d + k), rim(q + dq[d], r + dr[d], far - k), rim(q, r, 4 * d + k + 1));
            emit(rim(q, r, 4 * d + k + 1), rim(q + dq[d], r + dr[d], far - k), rim(q + dq[d], r + dr[d], far - k + 1));
        }
        if (d != 2 && there[d + 1])
            emit(rim(q, r, 4 * d + 4), rim(q + dq[d], r + dr[d], far - 4), rim(q + dq[d + 1], r + dr[d + 1], far + 4));
    }
}
