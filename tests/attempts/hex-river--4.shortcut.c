void river_cell(tb_hex_mesh *mesh, int out) {
    tb_hex_mesh_of((tb_hex_river){(out + 3) % 6, out}, TB_HEX_STEP, mesh);
}
