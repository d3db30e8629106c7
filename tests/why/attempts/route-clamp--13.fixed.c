tb_fraction clamp_raw(int64_t along, int64_t length2) {
    tb_fraction zero = tb_fraction_of(0, 1), one = tb_fraction_of(1, 1);
    if (length2 == 0)
        return zero;
    tb_fraction t = tb_fraction_of(along, length2);
    if (tb_fraction_compare(t, zero) < 0)
        return zero;
    if (tb_fraction_compare(t, one) > 0)
        return one;
    return t;
}
