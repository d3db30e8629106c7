void cell_centre(int32_t q, int32_t r, tb_fraction *x, tb_fraction *z) {
    tb_hex_style style = {{false, 1, 1}, {false, 1, 1}};
    tb_hex_vertex at = tb_hex_place((tb_hex_cell){q, r, 0}, style, (tb_hex_point){0});
    *x = tb_fraction_reduce(at.x);
    *z = tb_fraction_reduce(at.z);
}
