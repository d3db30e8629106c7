tb_fraction line_dist2(int64_t dx, int64_t dy, int64_t px, int64_t py) {
    tb_i128 cross = (tb_i128)dx * py - (tb_i128)dy * px;
    tb_u128 area = cross < 0 ? -cross : cross;
    uint64_t w = llabs(dx), h = llabs(dy);
    tb_u128 length2 = w * w + h * h;
    return (tb_fraction){.num = area * area, .den = length2};
}
