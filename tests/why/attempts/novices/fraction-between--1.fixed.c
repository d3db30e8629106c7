typedef struct {
    int32_t num, den;
} depth;

depth between(depth low, depth high) {
    depth mid;
    mid.num = low.num + high.num;
    mid.den = low.den + high.den;
    return mid;
}
