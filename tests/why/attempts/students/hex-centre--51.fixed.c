void cell_centre(int32_t q, int32_t r, tb_fraction *x, tb_fraction *z) {
    int64_t east = 2 * (int64_t)q + (int64_t)r;
    int64_t north_twice = 3 * (int64_t)r;
    *x = tb_fraction_of(east, 1);
    if (r % 2 == 0)
        *z = tb_fraction_of(north_twice / 2, 1);
    else
        *z = tb_fraction_of(north_twice, 2);
}
