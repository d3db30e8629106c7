static int64_t dist2(int64_t x, int64_t z, int64_t den, tb_axial cell) {
    int64_t dx = x - (2 * (int64_t)cell.q + cell.r) * den;
    int64_t dz = 2 * z - 3 * (int64_t)cell.r * den;
    return 3 * dx * dx + 4 * dz * dz;
}

int nearer(int64_t x, int64_t z, int64_t den, tb_axial a, tb_axial b) {
    int64_t to_a = dist2(x, z, den, a);
    int64_t to_b = dist2(x, z, den, b);
    if (to_a == to_b)
        return 0;
    return to_a < to_b ? -1 : 1;
}
