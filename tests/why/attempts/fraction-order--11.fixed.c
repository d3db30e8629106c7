int order(int32_t p, int32_t q, int32_t r, int32_t s) {
    if (q < 0) { p = -p; q = -q; }
    if (s < 0) { r = -r; s = -s; }
    int64_t left = (int64_t)p * s;
    int64_t right = (int64_t)r * q;
    if (left < right) return -1;
    if (left > right) return 1;
    return 0;
}
