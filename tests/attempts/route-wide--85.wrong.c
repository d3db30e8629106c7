tb_fraction line_dist2(int64_t dx, int64_t dy, int64_t px, int64_t py) {
    if (dx == 0)
        return (tb_fraction){.num = (tb_u128)(px * px), .den = 1};
    tb_i128 cross = (tb_i128)dx * py - (tb_i128)dy * px;
    tb_i128 length2 = (tb_i128)dx * dx + (tb_i128)dy * dy;
    tb_u128 area = (tb_u128)(cross < 0 ? -cross : cross);
    return (tb_fraction){.num = area * area, .den = (tb_u128)length2};
}
