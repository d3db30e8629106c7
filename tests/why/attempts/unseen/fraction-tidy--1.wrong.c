typedef struct {
    int64_t num, den;
} ratio;

static int64_t gcd(int64_t x, int64_t y) {
    while (y) {
        int tmp = x % y;
        x = y;
        y = tmp;
    }
    return x;
}

ratio tidy(ratio r) {
    if (r.num == 0)
        return (ratio){0, 1};
    if (r.den < 0) {
        r.num *= -1;
        r.den *= -1;
    }
    int64_t g = gcd(llabs(r.num), r.den);
    return (ratio){r.num / g, r.den / g};
}
