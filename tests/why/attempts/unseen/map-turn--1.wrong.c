void bend_line(int side, int other, tb_hex_point *left, tb_hex_point *right) {
    tb_hex_point origin = {0};
    int turn = (other - side + 6) % 6;
    bool turns_right = turn < 3;
    bool sharp = abs(turn) == 1;
    // The wet sector's corner on the inside of the turn, and the next one beyond it.
    tb_hex_point near = tb_hex_corner(turns_right ? side + 1 : side);
    tb_hex_point far = tb_hex_corner(turns_right ? side + 2 : side - 1);
    tb_hex_point middle = tb_hex_mix(near, far, 1, 2);
    tb_hex_point inside =
        sharp ? tb_hex_mix(origin, near, 2, 3) : tb_hex_mix(origin, middle, 7, 12);
    *left = turns_right ? origin : inside;
    *right = turns_right ? inside : origin;
}
