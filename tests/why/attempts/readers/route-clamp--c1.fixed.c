tb_fraction clamp_raw(int64_t along, int64_t length2) {
    if (length2 == 0)
        return tb_fraction_of(0, 1);
    double raw = (double)along / length2;
    if (raw < 0.0)
        return tb_fraction_of(0, 1);
    else if (raw > 1.0)
        return tb_fraction_of(1, 1);
    return tb_fraction_of(along, length2);
}
