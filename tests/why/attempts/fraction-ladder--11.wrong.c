int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    tb_u128 w1 = p / q, w2 = r / s;
    if (w1 != w2)
        return w1 < w2 ? -1 : 1;
    p %= q;
    r %= s;
    if (p == 0 && r == 0) return 0;
    if (p == 0) return -1;
    if (r == 0) return 1;
    return compare_sizes(q, p, s, r);
}
