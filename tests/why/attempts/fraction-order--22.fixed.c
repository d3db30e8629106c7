int order(int32_t p, int32_t q, int32_t r, int32_t s) {
    int64_t left = (int64_t)p * s;
    int64_t right = (int64_t)r * q;
    int sign = left < right ? -1 : left > right;
    if ((q < 0) != (s < 0))
        sign = -sign;
    return sign;
}
