void bend_line(int side, int other, tb_hex_point *left, tb_hex_point *right) {
    tb_hex_point centre = {0};
    *left = centre;
    *right = centre;

    switch (tb_hex_wrap(other - side)) {
    case 1:
        *right = tb_hex_mix(centre, tb_hex_corner(side + 1), 2, 3);
        break;
    case 5:
        *left = tb_hex_mix(centre, tb_hex_corner(side), 2, 3);
        break;
    case 2: {
        tb_hex_point m = tb_hex_mix(tb_hex_corner(side + 1), tb_hex_corner(side + 2), 1, 2);
        *right = tb_hex_mix(centre, m, 7, 12);
        break;
    }
    case 4: {
        tb_hex_point m = tb_hex_mix(tb_hex_corner(side - 1), tb_hex_corner(side - 2), 1, 2);
        *left = tb_hex_mix(centre, m, 7, 12);
        break;
    }
    }
}
