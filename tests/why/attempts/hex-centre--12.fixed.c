void cell_centre(int32_t q, int32_t r, tb_fraction *x, tb_fraction *z) {
    int64_t Q = q, R = r;
    *x = tb_fraction_of(2 * Q + R, 1);
    *z = tb_fraction_of(3 * R, 2);
}
