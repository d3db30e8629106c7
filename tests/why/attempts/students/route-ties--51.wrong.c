static bool nearer(tb_fraction a, tb_fraction b) {
    return a.num * b.den < b.num * a.den;
}

size_t pick_winner(const tb_closest *candidates, size_t nodes) {
    size_t segments = nodes - 1;
    size_t winner = 0;
    for (size_t s = 1; s < segments; s++)
        if (nearer(candidates[s].dist2, candidates[winner].dist2))
            winner = s;
    return winner;
}
