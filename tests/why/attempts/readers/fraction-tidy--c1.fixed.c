typedef struct {
    int64_t num, den;
} ratio;

static int64_t gcd(int64_t x, int64_t y) {
    if (y == 0)
        return x;
    return gcd(y, x % y);
}

ratio tidy(ratio r) {
    int64_t g = gcd(llabs(r.num), llabs(r.den));
    ratio out;
    out.num = r.num / g;
    out.den = r.den / g;
    if (out.den < 0) {
        out.num *= -1;
        out.den *= -1;
    }
    return out;
}
