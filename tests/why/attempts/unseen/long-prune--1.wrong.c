bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    int64_t dist = (int64_t)(best.num / best.den);
    if (gap == dist)
        return lowest < best_segment;
    return gap < dist;
}
