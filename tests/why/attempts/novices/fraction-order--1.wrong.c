int order(int32_t p, int32_t q, int32_t r, int32_t s) {
    // make both bottoms positive
    if (q < 0) { p = -p; q = -q; }
    else if (s < 0) { r = -r; s = -s; }

    long long lhs = (long long)p * s;
    long long rhs = (long long)r * q;
    if (lhs < rhs) return -1;
    if (lhs > rhs) return 1;
    return 0;
}
