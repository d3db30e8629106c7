size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t best = 0;
    for (size_t i = 1; i + 1 < nodes; i++) {
        tb_fraction ours = candidates[i].dist2, theirs = candidates[best].dist2;
        if ((long double)ours.num / ours.den < (long double)theirs.num / theirs.den)
            best = i;
    }
    return best;
}
