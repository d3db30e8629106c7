bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    int64_t best_dist = (int64_t)(best.num / best.den);
    if (gap < best_dist) {
        return true;
    } else if (gap == best_dist) {
        return lowest < best_segment;
    } else {
        return false;
    }
}
