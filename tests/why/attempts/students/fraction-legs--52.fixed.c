typedef struct {
    int64_t num, den;
} ratio;

ratio total_time(int32_t p, int32_t q, int32_t r, int32_t s) {
    ratio sum;
    sum.num = (int64_t)p * s + (int64_t)r * q;
    sum.den = (int64_t)q * s;
    if (sum.den < 0) {
        sum.num = -sum.num;
        sum.den = -sum.den;
    }
    int64_t x = llabs(sum.num), y = sum.den;
    while (y != 0) {
        int64_t rem = x % y;
        x = y;
        y = rem;
    }
    sum.num /= x;
    sum.den /= x;
    return sum;
}
