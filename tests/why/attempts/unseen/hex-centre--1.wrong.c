void cell_centre(int32_t q, int32_t r, tb_fraction *x, tb_fraction *z) {
    int64_t east = (int64_t)(2 * q) + r;
    int64_t north = (int64_t)r * 3;
    *x = tb_fraction_of(east, 1);
    *z = tb_fraction_of(north, 2);
}
