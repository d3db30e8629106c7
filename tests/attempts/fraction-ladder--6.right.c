static void turn_over(tb_u128 *top, tb_u128 *bottom) {
    tb_u128 rest = *top % *bottom;
    *top = *bottom;
    *bottom = rest;
}

int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    int sign = 1;
    while (q != 0 && s != 0) {
        if (p / q != r / s)
            return p / q > r / s ? sign : -sign;
        turn_over(&p, &q);
        turn_over(&r, &s);
        sign = -sign;
    }
    return q == s ? 0 : q == 0 ? sign : -sign;
}
