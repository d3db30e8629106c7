typedef struct {
    int32_t num, den;
} depth;

depth between(depth low, depth high) {
    if (low.num == 0)
        return (depth){high.num, high.den * 3};
    return (depth){low.num + high.num, low.den + high.den};
}
