bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    tb_u128 promise = gap * best.den;
    tb_u128 record = best.num;
    if (promise == record)
        return lowest < best_segment;
    return promise < record;
}
