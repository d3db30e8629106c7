tb_hex_point dry_tip(int out, int side) {
    tb_hex_point centre = {0};
    int gap = side - out;
    if (gap < 0)
        gap = -gap;
    if (gap == 1 || gap == 2)
        return tb_hex_mix(centre, tb_hex_corner(out + 2), 1, 4);
    return tb_hex_mix(centre, tb_hex_corner(out + 5), 1, 4);
}
