int order(int32_t p, int32_t q, int32_t r, int32_t s) {
    double a = p, b = r;
    a *= s;
    b *= q;
    int c = (a > b) - (a < b);
    if (q < 0) c = -c;
    if (s < 0) c = -c;
    return c;
}
