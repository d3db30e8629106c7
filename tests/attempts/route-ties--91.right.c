size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    for (size_t i = 0; i + 1 < nodes; i++) {
        size_t nearer = 0;
        for (size_t k = 0; k + 1 < nodes; k++)
            nearer += tb_fraction_compare(candidates[k].dist2, candidates[i].dist2) < 0;
        if (nearer == 0)
            return i;
    }
    return 0;
}
