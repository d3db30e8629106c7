size_t line_cells(tb_axial from, tb_axial to, tb_axial *cells, size_t room) {
    int n = (int)tb_hex_distance(from, to);
    int dq = to.q - from.q, dr = to.r - from.r;
    size_t used = 0;
    for (int i = 0; i <= n && used < room; i++) {
        tb_axial c = {0, 0};
        tb_fraction x = {2*dq + dr < 0, (tb_u128)abs(i * (2*dq + dr)), (tb_u128)n};
        tb_fraction z = {dr < 0, (tb_u128)abs(i * 3*dr), (tb_u128)(2*n)};
        if (tb_hex_locate(x, z, &c) != TB_OK) break;
        cells[used++] = (tb_axial){from.q + c.q, from.r + c.r};
    }
    return used;
}
