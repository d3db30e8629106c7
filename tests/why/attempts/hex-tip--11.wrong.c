tb_hex_point dry_tip(int out, int side) {
    int turns = side - out;
    if (turns < 0)
        turns += 5;
    tb_hex_point centre = {0};
    if (turns == 1 || turns == 2)
        return tb_hex_mix(centre, tb_hex_corner(out + 2), 1, 4);
    return tb_hex_mix(centre, tb_hex_corner(out + 5), 1, 4);
}
