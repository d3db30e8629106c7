bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    return (tb_u128)gap * best.den < best.num || ((tb_u128)gap == best.num && lowest < best_segment);
}
