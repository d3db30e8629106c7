size_t line_cells(tb_axial from, tb_axial to, tb_axial *cells, size_t room) {
    int64_t n = tb_hex_distance(from, to);
    int64_t dq = to.q - from.q, dr = to.r - from.r;
    size_t count = 0;
    cells[count++] = from;
    for (int64_t i = 1; i <= n && count < room; i++) {
        int64_t q = from.q * n + dq * i;
        int64_t r = from.r * n + dr * i;
        tb_axial cell = {0, 0};
        tb_hex_locate(tb_fraction_of(2 * q + r, n), tb_fraction_of(3 * r, 2 * n), &cell);
        cells[count++] = cell;
    }
    return count;
}
