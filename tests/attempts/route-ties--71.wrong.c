size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t best = 0;
    tb_fraction least = {.num = UINT64_MAX, .den = 1};
    for (size_t i = 0; i + 1 < nodes; i++)
        if (tb_fraction_compare(candidates[i].dist2, least) < 0) {
            least = candidates[i].dist2;
            best = i;
        }
    return best;
}
