typedef struct {
    int64_t num, den;
} ratio;

ratio total_time(int32_t p, int32_t q, int32_t r, int32_t s) {
    tb_fraction f;
    tb_fraction_add(tb_fraction_of(p, q), tb_fraction_of(r, s), &f);
    return (ratio){f.negative ? -(int64_t)f.num : (int64_t)f.num, (int64_t)f.den};
}
