size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t segments = nodes - 1;
    size_t winner = 0;
    tb_fraction shortest = candidates[0].dist2;
    for (size_t n = 1; n < segments; n++) {
        if (tb_fraction_compare(candidates[n].dist2, shortest) == -1) {
            winner = n;
        }
    }
    return winner;
}
