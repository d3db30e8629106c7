tb_fraction line_dist2(int64_t dx, int64_t dy, int64_t px, int64_t py) {
    tb_i128 x = dx, y = dy;
    tb_i128 cross = x * py - y * px;
    tb_fraction f = {0};
    f.num = (tb_u128)cross * (tb_u128)cross;
    f.den = x * x + y * y;
    return f;
}
