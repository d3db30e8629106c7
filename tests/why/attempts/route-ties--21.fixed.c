size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t best = 0;
    for (size_t i = 1; i + 1 < nodes; i++) {
        tb_fraction mine = candidates[i].dist2;
        if (tb_fraction_compare(mine, candidates[best].dist2) < 0)
            best = i;
    }
    return best;
}
