size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t best = 0;
    tb_fraction least = candidates[0].dist2;
    for (size_t i = 1; i < nodes - 1; i++) {
        if (tb_fraction_compare(candidates[i].dist2, least) == -1) {
            best = i;
            least = candidates[i].dist2;
        }
    }
    return best;
}
