static tb_i128 scaled_distance(int64_t x, int64_t z, int64_t den, tb_axial cell) {
    tb_i128 dx = x - (2 * (int64_t)cell.q + cell.r) * den;
    tb_i128 dz = 2 * z - 3 * (int64_t)cell.r * den;
    return 3 * dx * dx + dz * dz;
}

int nearer(int64_t x, int64_t z, int64_t den, tb_axial a, tb_axial b) {
    tb_i128 to_a = scaled_distance(x, z, den, a);
    tb_i128 to_b = scaled_distance(x, z, den, b);
    if (to_a < to_b)
        return -1;
    if (to_a > to_b)
        return 1;
    return 0;
}
