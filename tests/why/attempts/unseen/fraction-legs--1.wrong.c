typedef struct {
    int64_t num, den;
} ratio;

int64_t gcd(int64_t a, int64_t b) {
    return b == 0 ? a : gcd(b, a % b);
}

ratio total_time(int32_t p, int32_t q, int32_t r, int32_t s) {
    int64_t top = (int64_t)p * s + (int64_t)r * q;
    int64_t bottom = (int64_t)q * s;
    if (bottom < 0) {
        top = -top;
        bottom = -bottom;
    }
    int64_t g = gcd(top, bottom);
    return (ratio){top / g, bottom / g};
}
