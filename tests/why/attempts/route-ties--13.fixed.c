size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t best = nodes - 2;
    for (long i = nodes - 2; i >= 0; i--) {
        int c = tb_fraction_compare(candidates[i].dist2, candidates[best].dist2);
        if (c <= 0)
            best = i;
    }
    return best;
}
