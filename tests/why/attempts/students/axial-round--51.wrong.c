tb_axial round_axial(int64_t q, int64_t r, int64_t den) {
    int64_t num[3] = {q, r, -q - r};
    int64_t whole[3], rest[3];
    int64_t spare = 0;
    for (int i = 0; i < 3; i++) {
        rest[i] = ((num[i] % den) + den) % den;
        whole[i] = (num[i] - rest[i]) / den;
        spare -= whole[i];
    }
    if (spare > 0) {
        int top = 0;
        for (int i = 0; i < 3; i++)
            if (rest[i] > rest[top])
                top = i;
        whole[top]++;
        rest[top] = -1;
    }
    return (tb_axial){(int32_t)whole[0], (int32_t)whole[1]};
}
