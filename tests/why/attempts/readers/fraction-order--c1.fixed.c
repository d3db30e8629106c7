int order(int32_t p, int32_t q, int32_t r, int32_t s) {
    long long lhs = (long long)p * s;
    long long rhs = (long long)r * q;
    int result = 0;
    if (lhs < rhs)
        result = -1;
    else if (lhs > rhs)
        result = 1;
    if ((q < 0) != (s < 0))
        result = -result;
    return result;
}
