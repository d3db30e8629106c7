int sooner(int64_t x_gap, int64_t x_run, int64_t y_gap, int64_t y_run) {
    int64_t lag = (int64_t)((uint64_t)x_gap * (uint64_t)y_run -
                            (uint64_t)y_gap * (uint64_t)x_run);
    return (lag > 0) - (lag < 0);
}
