uint64_t rim(int q, int r, int k);
void emit(uint64_t a, uint64_t b, uint64_t c);

void join_cell(int q, int r, int columns, int rows) {
    int dq[] = {0, 1, 1, 0}, dr[] = {1, 0, -1, -1};
    bool there[4];
    for (int s = 0; s < 4; s++)
        there[s] = q + dq[s] < columns && r + dr[s] >= 0 && r + dr[s] < rows;
    for (int s = 0; s < 3; s++) {
        if (!there[s])
            continue;
        int nq = q + dq[s], nr = r + dr[s];
        for (int i = 0; i < 4; i++) {
            uint64_t a = rim(q, r, 4 * s + i), b = rim(q, r, 4 * s + i + 1);
            uint64_t c = rim(nq, nr, 4 * s + 16 - i), d = rim(nq, nr, 4 * s + 15 - i);
            emit(a, c, b);
            emit(b, c, d);
        }
        if (there[s + 1])
            emit(rim(q, r, 4 * s + 4), rim(nq, nr, 4 * s + 12),
                 rim(q + dq[s + 1], r + dr[s + 1], 4 * s + 20));
    }
}
