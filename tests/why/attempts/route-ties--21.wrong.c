size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t best = 0;
    for (size_t i = 1; i + 1 < nodes; i++) {
        double mine = tb_fraction_to_double(candidates[i].dist2);
        if (mine < tb_fraction_to_double(candidates[best].dist2))
            best = i;
    }
    return best;
}
