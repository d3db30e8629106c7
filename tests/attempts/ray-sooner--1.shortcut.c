int sooner(int64_t x_gap, int64_t x_run, int64_t y_gap, int64_t y_run) {
    return tb_fraction_compare(tb_fraction_of(x_gap, x_run),
                               tb_fraction_of(y_gap, y_run));
}
