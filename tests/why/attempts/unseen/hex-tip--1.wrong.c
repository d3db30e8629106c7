tb_hex_point dry_tip(int out, int side) {
    tb_hex_point origin = {0, 0, false};
    int turns = side - out;
    if (turns < 0)
        turns = -turns;
    if (turns == 1 || turns == 2)
        return tb_hex_mix(origin, tb_hex_corner(out + 2), 1, 4);
    return tb_hex_mix(origin, tb_hex_corner(out + 5), 1, 4);
}
