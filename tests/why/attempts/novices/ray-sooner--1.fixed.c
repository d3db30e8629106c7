int sooner(int64_t x_gap, int64_t x_run, int64_t y_gap, int64_t y_run) {
    uint64_t lhs = (uint64_t)x_gap * (uint64_t)y_run;
    uint64_t rhs = (uint64_t)y_gap * (uint64_t)x_run;
    tb_i128 diff = (tb_i128)lhs - rhs;
    if (diff < 0) return -1;
    if (diff > 0) return 1;
    return 0;
}
