int order(int32_t p, int32_t q, int32_t r, int32_t s) {
    long long lhs = (long long)p * s;
    long long rhs = (long long)r * q;
    long long diff = lhs - rhs;
    if ((q < 0) != (s < 0))
        diff = -diff;
    return (diff > 0) - (diff < 0);
}
