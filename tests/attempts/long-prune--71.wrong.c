bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    float least = (float)best.num / (float)best.den;
    return gap < least || (gap == least && lowest < best_segment);
}
