typedef struct {
    int64_t num, den;
} ratio;

static int64_t gcd(int64_t a, int64_t b) {
    a = llabs(a);
    b = llabs(b);
    while (b) {
        int64_t t = a % b;
        a = b;
        b = t;
    }
    return a;
}

ratio total_time(int32_t p, int32_t q, int32_t r, int32_t s) {
    int64_t lcm = llabs(q / gcd(q, s) * s);
    int64_t top = p * (lcm / q) + r * (lcm / s);
    if (top == 0)
        return (ratio){0, 1};
    return (ratio){top, lcm};
}
