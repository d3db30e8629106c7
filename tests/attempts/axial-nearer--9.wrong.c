static double squared(int64_t x, int64_t z, int64_t den, tb_axial cell) {
    double dx = x - (2 * cell.q + cell.r) * den, dz = 2 * z - 3 * cell.r * den;
    return 3 * dx * dx + dz * dz;
}

int nearer(int64_t x, int64_t z, int64_t den, tb_axial a, tb_axial b) {
    double to_a = squared(x, z, den, a), to_b = squared(x, z, den, b);
    return (to_a > to_b) - (to_a < to_b);
}
