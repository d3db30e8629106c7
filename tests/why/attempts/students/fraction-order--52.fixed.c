#define CMP(x, y) ((x) < (y) ? -1 : (x) > (y) ? 1 : 0)

int order(int32_t p, int32_t q, int32_t r, int32_t s) {
    if (q < 0) {
        q = -q;
        p = -p;
    }
    if (s < 0) {
        s = -s;
        r = -r;
    }
    int64_t left = (int64_t)p * s, right = (int64_t)r * q;
    return CMP(left, right);
}
