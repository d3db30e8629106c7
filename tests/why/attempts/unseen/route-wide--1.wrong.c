static uint64_t square(int64_t v) {
    uint64_t size = (uint64_t)llabs(v);
    return size * size;
}

tb_fraction line_dist2(int64_t dx, int64_t dy, int64_t px, int64_t py) {
    tb_i128 cross = (tb_i128)dx * py - (tb_i128)dy * px;
    if (cross < 0)
        cross = -cross;
    tb_u128 area = (tb_u128)cross;
    tb_u128 length2 = square(dx) + square(dy);
    return (tb_fraction){.num = area * area, .den = length2};
}
