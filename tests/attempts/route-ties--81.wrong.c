size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    uint8_t best = 0;
    for (size_t i = 1; i + 1 < nodes; i++)
        if (tb_fraction_compare(candidates[i].dist2, candidates[best].dist2) < 0)
            best = i;
    return best;
}
