void patch(tb_hex_mesh *mesh) {
    int sides[2], n = 0;
    for (int side = 0; side < 6; side++) {
        tb_hex_point m = tb_hex_mix(tb_hex_corner(side), tb_hex_corner(side + 1), 1, 2);
        for (size_t i = 0; i < 3 * mesh->count; i++) {
            tb_hex_point p = mesh->triangles[i / 3][i % 3];
            if (p.sunk && p.x == m.x && p.z == m.z) {
                sides[n++] = side;
                break;
            }
        }
    }
    tb_hex_mesh_of((tb_hex_river){sides[0], sides[1]}, TB_HEX_STEP, mesh);
}
