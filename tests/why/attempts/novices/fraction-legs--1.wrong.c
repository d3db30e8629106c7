typedef struct {
    int64_t num, den;
} ratio;

int64_t gcd(int64_t a, int64_t b) {
    while (b) {
        int64_t tmp = b;
        b = a % b;
        a = tmp;
    }
    return a;
}

ratio total_time(int32_t p, int32_t q, int32_t r, int32_t s) {
    int64_t numerator = (int64_t)p * s + (int64_t)r * q;
    int64_t denominator = (int64_t)q * s;
    if (denominator < 0) {
        numerator = -numerator;
        denominator = -denominator;
    }
    int64_t divisor = gcd(numerator, denominator);
    return (ratio){numerator / divisor, denominator / divisor};
}
