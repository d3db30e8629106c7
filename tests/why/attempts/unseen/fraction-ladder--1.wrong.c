int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    int flip = 1;
    while (true) {
        tb_u128 w1 = p / q, w2 = r / s;
        if (w1 < w2) return -flip;
        if (w1 > w2) return flip;

        tb_u128 rem1 = p % q, rem2 = r % s;
        if (rem1 == 0 && rem2 == 0) return 0;
        if (rem1 == 0) return -1;
        if (rem2 == 0) return 1;

        p = q;
        q = rem1;
        r = s;
        s = rem2;
        flip = -flip;
    }
}
