tb_fraction clamp_raw(int64_t along, int64_t length2) {
    if (length2 == 0 || (double)along / (double)length2 < 1e-6)
        return tb_fraction_of(0, 1);
    return along >= length2 ? tb_fraction_of(1, 1) : tb_fraction_of(along, length2);
}
