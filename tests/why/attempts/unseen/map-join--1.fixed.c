uint64_t rim(int q, int r, int k);
void emit(uint64_t a, uint64_t b, uint64_t c);

static const int DQ[6] = {0, 1, 1, 0, -1, -1};
static const int DR[6] = {1, 0, -1, -1, 0, 1};

static bool exists(int q, int r, int columns, int rows) {
    return q >= 0 && q < columns && r >= 0 && r < rows;
}

void join_cell(int q, int r, int columns, int rows) {
    // only half of the sides, the neighbours do the rest
    for (int s = 0; s < 3; s++) {
        int nq = q + DQ[s], nr = r + DR[s];
        if (!exists(nq, nr, columns, rows))
            continue;
        for (int i = 0; i < 4; i++) {
            uint64_t a = rim(q, r, 4 * s + i);
            uint64_t b = rim(q, r, 4 * s + i + 1);
            uint64_t c = rim(nq, nr, 4 * (s + 3) + 4 - i);
            uint64_t d = rim(nq, nr, 4 * (s + 3) + 3 - i);
            emit(a, c, b);
            emit(b, c, d);
        }
        int mq = q + DQ[s + 1], mr = r + DR[s + 1];
        if (s < 2 && exists(mq, mr, columns, rows))
            emit(rim(q, r, 4 * s + 4), rim(nq, nr, 4 * (s + 3)), rim(mq, mr, 4 * (s + 5)));
    }
}
