static int64_t floor_div(int64_t a, int64_t b) {
    int64_t d = a / b;
    return a % b < 0 ? d - 1 : d;
}

static tb_axial nearest(int64_t q, int64_t r, int64_t n) {
    int64_t s = -q - r;
    int64_t fq = floor_div(q, n), fr = floor_div(r, n), fs = floor_div(s, n);
    int64_t lq = q - fq * n, lr = r - fr * n, ls = s - fs * n;
    int64_t spare = -(fq + fr + fs);
    if (spare == 1) {
        if (lr > lq && lr > ls) fr++;
        else if (lq > ls) fq++;
    } else if (spare == 2) {
        if (lr <= lq && lr <= ls) fq++;
        else if (lq <= ls) fr++;
        else { fq++; fr++; }
    }
    return (tb_axial){(int32_t)fq, (int32_t)fr};
}

size_t line_cells(tb_axial from, tb_axial to, tb_axial *cells, size_t room) {
    (void)room;
    int64_t steps = tb_hex_distance(from, to);
    for (int64_t i = 0; i <= steps; i++) {
        int64_t q = from.q * (steps - i) + to.q * i;
        int64_t r = from.r * (steps - i) + to.r * i;
        cells[i] = nearest(q, r, steps);
    }
    return (size_t)steps + 1;
}
