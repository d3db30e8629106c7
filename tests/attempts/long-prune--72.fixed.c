bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    double least = (double)best.num / (double)best.den;
    return gap == least ? lowest < best_segment : gap < least;
}
