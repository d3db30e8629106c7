int sooner(int64_t x_gap, int64_t x_run, int64_t y_gap, int64_t y_run) {
    tb_i128 lhs = (tb_i128)x_gap * y_run;
    tb_i128 rhs = (tb_i128)y_gap * x_run;
    return (lhs > rhs) - (lhs < rhs);
}
