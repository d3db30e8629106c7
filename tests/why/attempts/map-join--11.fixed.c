uint64_t rim(int q, int r, int k);
void emit(uint64_t a, uint64_t b, uint64_t c);
static const int dq[] = {0, 1, 1, 0, -1, -1}, dr[] = {1, 0, -1, -1, 0, 1};
static bool on(int q, int r, int columns, int rows) {
    return q >= 0 && r >= 0 && q < columns && r < rows;
}
void join_cell(int q, int r, int columns, int rows) {
    for (int d = 0; d < 3; d++) {
        int nq = q + dq[d], nr = r + dr[d];
        if (!on(nq, nr, columns, rows)) continue;
        for (int k = 0; k < 4; k++) {
            uint64_t a = rim(q, r, 4 * d + k), b = rim(q, r, 4 * d + k + 1);
            uint64_t c = rim(nq, nr, 4 * d + 16 - k), e = rim(nq, nr, 4 * d + 15 - k);
            emit(a, c, b);
            emit(b, c, e);
        }
        int mq = q + dq[d + 1], mr = r + dr[d + 1];
        if (d < 2 && on(mq, mr, columns, rows))
            emit(rim(q, r, 4 * d + 4), rim(nq, nr, 4 * d + 12), rim(mq, mr, 4 * d + 20));
    }
}
