size_t line_cells(tb_axial from, tb_axial to, tb_axial *cells, size_t room) {
    int64_t steps = tb_hex_distance(from, to);
    int64_t q = (int64_t)to.q - from.q, r = (int64_t)to.r - from.r;
    if ((size_t)steps + 1 >= room)
        return 0;
    cells[0] = from;
    for (int64_t i = 1; i <= steps; i++) {
        tb_axial moved = {0, 0};
        tb_hex_locate(tb_fraction_of((2 * q + r) * i, steps),
                      tb_fraction_of(3 * r * i, 2 * steps), &moved);
        cells[i] = (tb_axial){from.q + moved.q, from.r + moved.r};
    }
    return (size_t)steps + 1;
}
