typedef struct { int64_t num, den; } ratio;
static int64_t gcd(int64_t a, int64_t b) {
    return b == 0 ? a : gcd(b, a % b);
}
ratio tidy(ratio r) {
    if (r.num == 0)
        return (ratio){0, 1};
    int64_t g = gcd(llabs(r.num), llabs(r.den));
    r.num /= g;
    r.den /= g;
    if (r.den < 0) {
        r.den = -r.den;
    }
    return r;
}
