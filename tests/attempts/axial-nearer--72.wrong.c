static double squared(int64_t x, int64_t z, int64_t den, tb_axial cell) {
    double dx = (double)x / (double)den - (2 * cell.q + cell.r);
    double dz = (double)z / (double)den - 1.5 * cell.r;
    return 0.75 * dx * dx + dz * dz;
}

int nearer(int64_t x, int64_t z, int64_t den, tb_axial a, tb_axial b) {
    double lead = squared(x, z, den, a) - squared(x, z, den, b);
    return fabs(lead) < 1e-6 ? 0 : lead < 0 ? -1 : 1;
}
