typedef struct {
    int32_t num, den;
} depth;

depth between(depth low, depth high) {
    if (low.num == high.num)
        return (depth){low.num, (low.den + high.den) / 2};
    return (depth){low.num + high.num, low.den + high.den};
}
