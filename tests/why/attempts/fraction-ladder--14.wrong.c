int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    bool flipped = false;
    while (q != 0 && s != 0) {
        if (p / q != r / s) {
            bool less = p / q < r / s;
            return less != flipped ? -1 : 1;
        }
        tb_u128 t = p % q;
        p = q;
        q = t;
        t = r % s;
        r = s;
        s = t;
        flipped = true;
    }
    if (q == 0 && s == 0) return 0;
    return (q == 0) != flipped ? 1 : -1;
}
