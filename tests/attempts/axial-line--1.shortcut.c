size_t line_cells(tb_axial from, tb_axial to, tb_axial *cells, size_t room) {
    int64_t steps = tb_hex_distance(from, to);
    for (int64_t i = 0; i <= steps; i++)
        cells[i] = tb_hex_line(from, to, i);
    return (size_t)steps + 1;
}
