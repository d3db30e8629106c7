bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    int order = tb_fraction_compare(tb_fraction_of(gap, 1), best);
    return order < 0 || (fabs(gap - tb_fraction_to_double(best)) < 1e-3 && lowest < best_segment);
}
