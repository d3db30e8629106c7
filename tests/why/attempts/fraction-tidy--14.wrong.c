typedef struct { int64_t num, den; } ratio;
ratio tidy(ratio r) {
    int64_t a = llabs(r.num), b = llabs(r.den);
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    ratio result = {r.num / a, r.den / a};
    if (result.den < 0 && result.num < 0) {
        result.num = -result.num;
        result.den = -result.den;
    }
    return result;
}
