int compare_sizes(tb_u128 p, tb_u128 q, tb_u128 r, tb_u128 s) {
    int flips = 0;
    for (;;) {
        int dir = (flips % 2 == 0) ? 1 : -1;
        if (p / q > r / s) return dir;
        if (p / q < r / s) return -dir;

        tb_u128 leftA = p % q;
        tb_u128 leftB = r % s;
        if (leftA == 0 && leftB == 0) return 0;
        if (leftA == 0) return -1;
        if (leftB == 0) return 1;

        p = q;
        q = leftA;
        r = s;
        s = leftB;
        flips++;
    }
}
