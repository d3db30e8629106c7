typedef struct {
    int64_t num, den;
} ratio;

ratio tidy(ratio r) {
    if (r.num == 1 || r.den == 1)
        return r;
    int64_t a = llabs(r.num), b = llabs(r.den);
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    int64_t common = r.den < 0 ? -a : a;
    return (ratio){r.num / common, r.den / common};
}
