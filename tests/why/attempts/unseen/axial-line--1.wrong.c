size_t line_cells(tb_axial from, tb_axial to, tb_axial *cells, size_t room) {
    (void)room;
    int64_t n = tb_hex_distance(from, to);
    int64_t dq = (int64_t)to.q - from.q, dr = (int64_t)to.r - from.r;
    cells[0] = from;
    for (int64_t i = 1; i <= n; i++) {
        // measured from the first cell, so the numbers stay small
        tb_fraction x = tb_fraction_of((2 * dq + dr) * i, n);
        tb_fraction z = tb_fraction_of(3 * dr / 2 * i, n);
        tb_axial hit = {0, 0};
        tb_hex_locate(x, z, &hit);
        cells[i].q = from.q + hit.q;
        cells[i].r = from.r + hit.r;
    }
    return (size_t)n + 1;
}
