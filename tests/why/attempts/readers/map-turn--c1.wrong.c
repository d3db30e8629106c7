void bend_line(int side, int other, tb_hex_point *left, tb_hex_point *right) {
    tb_hex_point o = {0};
    *left = o;
    *right = o;
    switch ((other - side + 6) % 6) {
    case 1:
        *right = tb_hex_mix(o, tb_hex_corner(side + 1), 2, 3);
        break;
    case 2:
        *right = tb_hex_mix(o, tb_hex_mix(tb_hex_corner(side + 1), tb_hex_corner(side + 2), 1, 2), 7, 12);
        break;
    case 4:
        *left = tb_hex_mix(o, tb_hex_mix(tb_hex_corner(side - 1), tb_hex_corner(side), 1, 2), 7, 12);
        break;
    case 5:
        *left = tb_hex_mix(o, tb_hex_corner(side - 1), 2, 3);
        break;
    }
}
