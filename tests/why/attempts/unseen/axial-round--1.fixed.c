tb_axial round_axial(int64_t q, int64_t r, int64_t den) {
    int64_t value[3] = {-q - r, q, r}; // s, q, r
    int64_t whole[3], rest[3];
    int64_t spare = 0;
    for (int i = 0; i < 3; i++) {
        rest[i] = (value[i] % den + den) % den;
        whole[i] = (value[i] - rest[i]) / den;
        spare -= whole[i];
    }
    while (spare > 0) {
        int best = 0;
        for (int i = 1; i < 3; i++) {
            if (rest[i] > rest[best])
                best = i;
        }
        whole[best]++;
        rest[best] = -1;
        spare--;
    }
    return (tb_axial){(int32_t)whole[1], (int32_t)whole[2]};
}
