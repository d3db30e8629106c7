tb_axial round_axial(int64_t q, int64_t r, int64_t den) {
    int64_t v[3] = {-q - r, q, r}, w[3], rest[3], spare = 0;
    for (int i = 0; i < 3; i++) {
        w[i] = v[i] / den - (v[i] % den < 0);
        rest[i] = v[i] - w[i] * den;
        spare -= w[i];
    }
    while (spare-- > 0) {
        int best = 0;
        for (int i = 1; i < 3; i++)
            if (rest[i] > rest[best]) best = i;
        w[best]++;
        rest[best] = -1;
    }
    return (tb_axial){(int32_t)w[1], (int32_t)w[2]};
}
