static int64_t length2(int64_t x, int64_t z, int64_t den, tb_axial c) {
    int64_t dx = x - (2 * (int64_t)c.q + c.r) * den;
    int64_t dz = z - 3 * den * c.r / 2;
    return 3 * dx * dx + 4 * dz * dz;
}

int nearer(int64_t x, int64_t z, int64_t den, tb_axial a, tb_axial b) {
    int64_t to_a = length2(x, z, den, a);
    int64_t to_b = length2(x, z, den, b);
    if (to_a == to_b)
        return 0;
    return to_a < to_b ? -1 : 1;
}
