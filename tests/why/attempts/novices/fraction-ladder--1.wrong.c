int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    int dir = 1;
    while (true) {
        tb_u128 whole1 = p / q, whole2 = r / s;
        if (whole1 != whole2)
            return whole1 < whole2 ? -dir : dir;
        tb_u128 left1 = p % q, left2 = r % s;
        if (left1 == 0 && left2 == 0)
            return 0;
        if (left1 == 0 || left2 == 0)
            return left1 == 0 ? -1 : 1;
        // upside down
        p = q;
        q = left1;
        r = s;
        s = left2;
        dir = -dir;
    }
}
