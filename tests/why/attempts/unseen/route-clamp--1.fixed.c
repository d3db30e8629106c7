tb_fraction clamp_raw(int64_t along, int64_t length2) {
    if (length2 == 0)
        return tb_fraction_of(0, 1);
    int64_t top = along;
    if (top < 0)
        top = 0;
    if (top > length2)
        top = length2;
    return tb_fraction_of(top, length2);
}
