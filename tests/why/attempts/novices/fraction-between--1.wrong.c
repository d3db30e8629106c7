typedef struct {
    int32_t num, den;
} depth;

depth between(depth low, depth high) {
    // go just a little above low
    depth mid;
    mid.num = low.num * 2 + 1;
    mid.den = low.den * 2;
    return mid;
}
