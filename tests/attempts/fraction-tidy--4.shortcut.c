typedef struct {
    int64_t num, den;
} ratio;

ratio tidy(ratio r) {
    tb_fraction f = tb_fraction_of(r.num, r.den);
    return (ratio){f.negative ? -(int64_t)f.num : (int64_t)f.num, (int64_t)f.den};
}
