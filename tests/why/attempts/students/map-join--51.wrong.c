uint64_t rim(int q, int r, int k);
void emit(uint64_t a, uint64_t b, uint64_t c);

static const int step[6][2] = {{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, 0}, {-1, 1}};

#define ON_MAP(q, r) ((q) >= 0 && (q) < columns && (r) >= 0 && (r) < rows)

void join_cell(int q, int r, int columns, int rows) {
    for (int d = 0; d < 3; d++) {
        int q1 = q + step[d][0], r1 = r + step[d][1];
        if (!ON_MAP(q1, r1))
            continue;
        int back = 4 * (d + 3);
        for (int i = 0; i < 4; i++) {
            uint64_t a = rim(q, r, 4 * d + i), b = rim(q, r, 4 * d + i + 1);
            uint64_t c = rim(q1, r1, back + 4 - i), e = rim(q1, r1, back + 3 - i);
            emit(a, c, b);
            emit(b, c, e);
        }
        int q2 = q + step[d + 1][0], r2 = r + step[d + 1][1];
        if (ON_MAP(q2, r2))
            emit(rim(q, r, 4 * d + 4), rim(q1, r1, back), rim(q2, r2, back + 8));
    }
}
