static int64_t mod(int64_t a, int64_t n) {
    return ((a % n) + n) % n;
}

tb_axial round_axial(int64_t q, int64_t r, int64_t den) {
    // in queue order: s, q, r
    int64_t nums[3] = {-q - r, q, r};
    int64_t whole[3], rest[3];
    for (int i = 0; i < 3; i++) {
        rest[i] = mod(nums[i], den);
        whole[i] = (nums[i] - rest[i]) / den;
    }
    while (whole[0] + whole[1] + whole[2] < 0) {
        int best = 0;
        for (int i = 1; i < 3; i++)
            if (rest[i] > rest[best])
                best = i;
        whole[best] += 1;
        rest[best] = -1;
    }
    return (tb_axial){(int32_t)whole[1], (int32_t)whole[2]};
}
