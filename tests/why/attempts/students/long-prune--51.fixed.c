bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    double best_dist = (double)best.num / (double)best.den;
    if (gap < best_dist) {
        return true;
    } else if (gap == best_dist) {
        return lowest < best_segment;
    } else {
        return false;
    }
}
