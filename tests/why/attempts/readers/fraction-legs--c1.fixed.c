typedef struct {
    int64_t num, den;
} ratio;

ratio total_time(int32_t p, int32_t q, int32_t r, int32_t s) {
    int64_t top = (int64_t)p * s + (int64_t)r * q;
    int64_t bottom = (int64_t)q * s;
    if (bottom < 0) {
        top = -top;
        bottom = -bottom;
    }
    int64_t m = llabs(top), n = bottom;
    while (n != 0) {
        int64_t tmp = m % n;
        m = n;
        n = tmp;
    }
    ratio sum = {top / m, bottom / m};
    return sum;
}
