int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    int sign = 1;
    for (;;) {
        uint64_t a = p / q, b = r / s;
        if (a < b) return -sign;
        if (a > b) return sign;
        tb_u128 x = p % q, y = r % s;
        if (x == 0 || y == 0)
            return sign * ((x != 0) - (y != 0));
        p = q; q = x;
        r = s; s = y;
        sign = -sign;
    }
}
