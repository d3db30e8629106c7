int sooner(int64_t x_gap, int64_t x_run, int64_t y_gap, int64_t y_run) {
    uint64_t left = (uint64_t)x_gap * (uint64_t)y_run;
    uint64_t right = (uint64_t)y_gap * (uint64_t)x_run;
    return (int)(left - right);
}
