static tb_i128 d2(int64_t x, int64_t z, int64_t den, tb_axial c) {
    tb_i128 dx = x - (2 * (int64_t)c.q + c.r) * den;
    tb_i128 dz = 2 * z - 3 * (int64_t)c.r * den;
    return 3 * dx * dx + 4 * dz * dz;
}
int nearer(int64_t x, int64_t z, int64_t den, tb_axial a, tb_axial b) {
    tb_i128 da = d2(x, z, den, a), db = d2(x, z, den, b);
    return (da > db) - (da < db);
}
