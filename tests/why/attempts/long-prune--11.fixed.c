bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    tb_fraction least = tb_fraction_of(gap * gap, 1);
    int c = tb_fraction_compare(least, best);
    if (c == 0)
        return lowest < best_segment;
    return c < 0;
}
