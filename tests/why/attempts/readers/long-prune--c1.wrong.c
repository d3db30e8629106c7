bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    int64_t record = best.num / best.den;
    if (gap == record)
        return lowest < best_segment;
    return gap < record;
}
