bool must_open(int64_t gap, size_t lowest, tb_fraction best, size_t best_segment) {
    tb_u128 mine = (tb_u128)gap * best.den;
    if (mine < best.num)
        return true;
    if (mine == best.num && lowest < best_segment)
        return true;
    return false;
}
