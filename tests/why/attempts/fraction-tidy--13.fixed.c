typedef struct { int64_t num, den; } ratio;
ratio tidy(ratio r) {
    if (r.den < 0) {
        r.num *= -1;
        r.den *= -1;
    }
    int64_t a = llabs(r.num);
    int64_t b = r.den;
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return (ratio){r.num / a, r.den / a};
}
