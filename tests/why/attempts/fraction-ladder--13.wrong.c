int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    while (true) {
        if (p / q < r / s)
            return -1;
        if (p / q > r / s)
            return 1;
        tb_u128 left = p % q;
        tb_u128 right = r % s;
        if (left == 0 && right == 0)
            return 0;
        if (left == 0)
            return -1;
        tb_u128 old_q = q;
        p = s;
        q = right;
        r = old_q;
        s = left;
    }
}
