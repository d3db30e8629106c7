typedef struct {
    int64_t num, den;
} ratio;

ratio tidy(ratio r) {
    if (r.num == 0)
        return (ratio){0, 1};
    int64_t a = llabs(r.num), b = llabs(r.den);
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    bool minus = (r.num < 0) || (r.den < 0);
    int64_t top = llabs(r.num) / a;
    int64_t bottom = llabs(r.den) / a;
    return (ratio){minus ? -top : top, bottom};
}
