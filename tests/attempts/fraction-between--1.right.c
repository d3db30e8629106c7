typedef struct {
    int32_t num, den;
} depth;

depth between(depth low, depth high) {
    // A whole number if there is one.
    int32_t whole = (int32_t)floor((double)low.num / low.den);
    if ((int64_t)(whole + 1) * high.den < high.num)
        return (depth){whole + 1, 1};
    return (depth){low.num + high.num, low.den + high.den};
}
