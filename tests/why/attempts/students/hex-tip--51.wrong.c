tb_hex_point dry_tip(int out, int side) {
    static const int offset[6] = {0, 2, 2, 0, -1, -1};
    tb_hex_point origin = {0, 0, false};
    int turns = abs(side - out);
    tb_hex_point corner = tb_hex_corner(out + offset[turns]);
    return tb_hex_mix(origin, corner, 1, 4);
}
