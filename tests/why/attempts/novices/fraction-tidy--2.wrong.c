typedef struct {
    int64_t num, den;
} ratio;

static int gcd(int64_t x, int64_t y) {
    return y == 0 ? x : gcd(y, x % y);
}

ratio tidy(ratio r) {
    int64_t g = gcd(llabs(r.num), llabs(r.den));
    r.num /= g;
    r.den /= g;
    if (r.den < 0) {
        r.den *= -1;
    }
    return r;
}
