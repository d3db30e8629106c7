size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t winner = 0;
    size_t segments = nodes - 1;
    for (size_t k = 1; k < segments; k++) {
        int c = tb_fraction_compare(candidates[k].dist2, candidates[winner].dist2);
        if (c == -1)
            winner = k;
    }
    return winner;
}
