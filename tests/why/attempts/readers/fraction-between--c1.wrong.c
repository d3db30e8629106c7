typedef struct {
    int32_t num, den;
} depth;

depth between(depth low, depth high) {
    depth mid;
    if (low.den == high.den) {
        mid.num = low.num + high.num;
        mid.den = low.den;
    } else {
        mid.num = low.num + high.num;
        mid.den = low.den + high.den;
    }
    return mid;
}
