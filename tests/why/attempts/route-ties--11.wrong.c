size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t best = 0;
    size_t segments = nodes - 1;
    for (size_t i = 1; i < segments; i++) {
        if (tb_fraction_compare(candidates[i].dist2, candidates[i - 1].dist2) < 0)
            best = i;
    }
    return best;
}
