static tb_hex_point quarter(int corner) {
    return tb_hex_mix((tb_hex_point){0}, tb_hex_corner(corner), 1, 4);
}

// Adds a sector's outer strip and returns its middle row, whose step is 1/parts.
static tb_hex_row outer_half(tb_hex_mesh *mesh, int side, tb_hex_point left,
                             tb_hex_point right, int parts, bool wet) {
    tb_hex_row e = tb_hex_row_of(tb_hex_corner(side), tb_hex_corner(side + 1), 1, 4);
    tb_hex_row m = tb_hex_row_of(tb_hex_mix(left, e.at[0], 1, 2),
                                 tb_hex_mix(right, e.at[4], 1, 2), 1, parts);
    e.at[2].sunk = m.at[2].sunk = wet;
    tb_hex_strip(mesh, m, e);
    return m;
}

void river_cell(tb_hex_mesh *mesh, int out) {
    for (int wet = out; wet <= out + 3; wet += 3) {
        tb_hex_point left = quarter(wet - 1), right = quarter(wet + 2);
        tb_hex_point bed = tb_hex_mix(left, right, 1, 2);
        bed.sunk = true;
        tb_hex_row m = outer_half(mesh, wet, left, right, 6, true);
        tb_hex_add(mesh, left, m.at[0], m.at[1]);
        tb_hex_quad(mesh, left, bed, m.at[1], m.at[2]);
        tb_hex_quad(mesh, bed, right, m.at[2], m.at[3]);
        tb_hex_add(mesh, right, m.at[3], m.at[4]);

        for (int dry = wet + 1; dry <= wet + 2; dry++) {
            tb_hex_point tip = quarter(wet + 2);
            tb_hex_row row = outer_half(mesh, dry, tip, tip, 4, false);
            tb_hex_fan(mesh, tip, row);
        }
    }
}
