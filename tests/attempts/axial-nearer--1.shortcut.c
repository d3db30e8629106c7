int nearer(int64_t x, int64_t z, int64_t den, tb_axial a, tb_axial b) {
    tb_axial cell = {0, 0};
    tb_hex_locate(tb_fraction_of(x, den), tb_fraction_of(z, den), &cell);
    return (cell.q == b.q && cell.r == b.r) - (cell.q == a.q && cell.r == a.r);
}
