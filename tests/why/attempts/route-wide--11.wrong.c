tb_fraction line_dist2(int64_t dx, int64_t dy, int64_t px, int64_t py) {
    tb_i128 cross = (tb_i128)dx * py - dy * px;
    tb_u128 size = cross < 0 ? -cross : cross;
    tb_u128 length2 = (tb_i128)dx * dx + (tb_i128)dy * dy;
    return (tb_fraction){.num = size * size, .den = length2};
}
