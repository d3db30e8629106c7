tb_axial round_axial(int64_t q, int64_t r, int64_t den) {
    double x = (double)q / (double)den - 1e-10, y = (double)r / (double)den - 3e-10;
    double z = -x - y, a = round(x), b = round(y), c = round(z);
    if (fabs(a - x) > fabs(b - y) && fabs(a - x) > fabs(c - z))
        a = -b - c;
    else if (fabs(b - y) > fabs(c - z))
        b = -a - c;
    return (tb_axial){(int32_t)a, (int32_t)b};
}
