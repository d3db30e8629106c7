void cell_centre(int32_t q, int32_t r, tb_fraction *x, tb_fraction *z) {
    int64_t across = 2 * (int64_t)q + r;
    int64_t up = (int64_t)(r * 3);
    *x = tb_fraction_of(across, 1);
    *z = tb_fraction_of(up, 2);
}
