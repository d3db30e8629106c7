tb_fraction clamp_raw(int64_t along, int64_t length2) {
    tb_fraction t;
    if (along > length2) {
        t = tb_fraction_of(1, 1);
    } else if (along <= 0) {
        t = tb_fraction_of(0, 1);
    } else {
        t = tb_fraction_of(along, length2);
    }
    return t;
}
