tb_axial round_axial(int64_t q, int64_t r, int64_t den) {
    int32_t q0 = (int32_t)(q / den - (q % den < 0)), r0 = (int32_t)(r / den - (r % den < 0));
    tb_axial best = {0, 0};
    tb_i128 least = -1;
    for (int j = 0; j < 2; j++)
        for (int i = 0; i < 2; i++) {
            tb_i128 dq = q - (q0 + i) * den, dr = r - (r0 + j) * den;
            tb_i128 length = dq * dq + dq * dr + dr * dr;
            if (least < 0 || length < least) {
                least = length;
                best = (tb_axial){(int32_t)(q0 + i), (int32_t)(r0 + j)};
            }
        }
    return best;
}
