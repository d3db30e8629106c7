size_t line_cells(tb_axial from, tb_axial to, tb_axial *cells, size_t room) {
    (void)room;
    int64_t steps = tb_hex_distance(from, to);
    cells[0] = from;
    for (int64_t i = 1; i <= steps; i++) {
        int64_t q = from.q * steps + i * (to.q - from.q);
        int64_t r = from.r * steps + i * (to.r - from.r);
        tb_fraction x = tb_fraction_of(2 * q + r, steps);
        tb_fraction z = tb_fraction_of(3 * r, 2 * steps);
        tb_hex_locate(x, z, &cells[i]);
    }
    return (size_t)steps + 1;
}
