typedef struct {
    int64_t num, den;
} ratio;

static int64_t gcd(int64_t a, int64_t b) {
    return b == 0 ? a : gcd(b, a % b);
}

ratio tidy(ratio r) {
    bool minus = (r.num < 0) != (r.den < 0);
    int64_t top = llabs(r.num);
    int64_t bottom = llabs(r.den);
    int64_t g = gcd(top, bottom);
    ratio out;
    out.num = top / g;
    out.den = bottom / g;
    if (minus)
        out.num *= -1;
    return out;
}
