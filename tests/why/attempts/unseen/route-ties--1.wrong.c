size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t segments = nodes - 1;
    size_t winner = 0;
    tb_fraction smallest = candidates[0].dist2;
    for (size_t k = 1; k < segments; k++) {
        if (tb_fraction_compare(candidates[k].dist2, smallest) == -1) {
            winner = k;
        }
    }
    return winner;
}
