int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    tb_u128 whole_a = p / q, whole_b = r / s;
    if (whole_a < whole_b)
        return -1;
    if (whole_a > whole_b)
        return 1;
    p %= q;
    r %= s;
    if (p == 0)
        return r == 0 ? 0 : -1;
    if (r == 0)
        return 1;
    return compare_sizes(s, r, q, p);
}
