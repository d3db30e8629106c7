static tb_axial round_axial(int64_t q, int64_t r, int64_t den) {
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
size_t line_cells(tb_axial from, tb_axial to, tb_axial *cells, size_t room) {
    int64_t n = tb_hex_distance(from, to);
    cells[0] = from;
    for (int64_t i = 1; i <= n; i++)
        cells[i] = round_axial(from.q * (n - i) + to.q * i, from.r * (n - i) + to.r * i, n);
    return (size_t)n + 1;
}
