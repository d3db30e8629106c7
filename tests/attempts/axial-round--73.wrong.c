tb_axial round_axial(int64_t q, int64_t r, int64_t den) {
    int64_t num[3] = {-q - r, q, r}; // in the order that wins ties
    int32_t whole[3];
    int64_t rest[3];
    for (int i = 0; i < 3; i++) {
        whole[i] = (int32_t)(num[i] / den - (num[i] % den < 0));
        rest[i] = num[i] - whole[i] * den;
    }
    while (whole[0] + whole[1] + whole[2] < 0) {
        int best = 0;
        for (int i = 1; i < 3; i++)
            if (rest[i] > rest[best])
                best = i;
        whole[best]++;
        rest[best] -= den;
    }
    return (tb_axial){(int32_t)whole[1], (int32_t)whole[2]};
}
