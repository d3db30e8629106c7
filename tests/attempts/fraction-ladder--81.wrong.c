int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    if (q == s)
        return (int)(p - r);
    if (p / q != r / s)
        return p / q < r / s ? -1 : 1;
    p %= q;
    r %= s;
    if (p == 0 || r == 0)
        return (p != 0) - (r != 0);
    return compare_sizes(s, r, q, p);
}
