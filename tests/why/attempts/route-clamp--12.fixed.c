tb_fraction clamp_raw(int64_t along, int64_t length2) {
    if (length2 == 0)
        return tb_fraction_of(0, 1);
    if (along < 0)
        along = 0;
    if (along > length2)
        along = length2;
    return tb_fraction_of(along, length2);
}
