tb_hex_point dry_tip(int out, int side) {
    int turns = abs(side - out);
    tb_hex_point centre = {0};
    if (turns == 1 || turns == 2)
        return tb_hex_mix(centre, tb_hex_corner(out + 2), 1, 4);
    else
        return tb_hex_mix(centre, tb_hex_corner(out - 1), 1, 4);
}
