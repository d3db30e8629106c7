typedef struct {
    int32_t num, den;
} depth;

depth between(depth low, depth high) {
    depth mid = low;
    if (low.den == high.den) {
        mid.num++;
    } else {
        mid.num += high.num;
        mid.den += high.den;
    }
    return mid;
}
