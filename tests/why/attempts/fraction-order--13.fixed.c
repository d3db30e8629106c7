int order(int32_t p, int32_t q, int32_t r, int32_t s) {
    int64_t diff = (int64_t)p * s - (int64_t)r * q;
    int64_t den = (int64_t)q * s;
    if (diff == 0)
        return 0;
    if ((diff > 0) == (den > 0))
        return 1;
    return -1;
}
