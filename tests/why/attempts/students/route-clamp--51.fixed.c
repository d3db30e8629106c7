tb_fraction clamp_raw(int64_t along, int64_t length2) {
    int64_t top = along, bottom = length2;
    if (along >= length2 && length2 > 0) {
        top = 1;
        bottom = 1;
    } else if (along <= 0) {
        top = 0;
        bottom = 1;
    }
    return tb_fraction_of(top, bottom);
}
