tb_fraction clamp_raw(int64_t along, int64_t length2) {
    tb_point a = {0, 0}, b = {(int32_t)length2, 0}, p = {(int32_t)along, 0};
    return tb_segment_closest(a, b, p).t;
}
