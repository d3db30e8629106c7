typedef struct {
    int32_t num, den;
} depth;

depth between(depth low, depth high) {
    int64_t n = (int64_t)low.num + high.num;
    int64_t d = (int64_t)low.den + high.den;

    // make the parts small
    int64_t a = llabs(n), b = d;
    while (b > 0) {
        int64_t t = a % b;
        a = b;
        b = t;
    }
    depth mid = {(int32_t)(n / a), (int32_t)(d / a)};
    return mid;
}
