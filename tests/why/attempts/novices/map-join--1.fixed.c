uint64_t rim(int q, int r, int k);
void emit(uint64_t a, uint64_t b, uint64_t c);

static const int stepQ[6] = {0, 1, 1, 0, -1, -1};
static const int stepR[6] = {1, 0, -1, -1, 0, 1};

static bool OnMap(int q, int r, int columns, int rows) {
    return q >= 0 && r >= 0 && q < columns && r < rows;
}

void join_cell(int q, int r, int columns, int rows) {
    // NE, E and SE are ours; the neighbours do the rest
    for (int dir = 0; dir < 3; dir++) {
        int nq = q + stepQ[dir], nr = r + stepR[dir];
        if (!OnMap(nq, nr, columns, rows))
            continue;
        for (int i = 0; i < 4; i++) {
            uint64_t a = rim(q, r, 4 * dir + i);
            uint64_t b = rim(q, r, 4 * dir + i + 1);
            uint64_t c = rim(nq, nr, 4 * (dir + 3) + 4 - i);
            uint64_t d = rim(nq, nr, 4 * (dir + 3) + 3 - i);
            emit(a, c, b);
            emit(b, c, d);
        }
        int mq = q + stepQ[dir + 1], mr = r + stepR[dir + 1];
        if (dir < 2 && OnMap(mq, mr, columns, rows))
            emit(rim(q, r, 4 * dir + 4), rim(nq, nr, 4 * dir + 12), rim(mq, mr, 4 * dir + 20));
    }
}
