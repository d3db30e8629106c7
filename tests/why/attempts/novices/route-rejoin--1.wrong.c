static bool runs_with(tb_point a, tb_point b, tb_point h) {
    tb_i128 dx = b.x - a.x, dy = b.y - a.y;
    return dx * h.x + dy * h.y > 0;
}

size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading) {
    size_t best = 0;
    tb_fraction least = tb_segment_closest(nodes[0], nodes[1], point).dist2;
    bool best_runs = runs_with(nodes[0], nodes[1], heading);
    for (size_t i = 1; i < count - 1; i++) {
        tb_fraction d = tb_segment_closest(nodes[i], nodes[i + 1], point).dist2;
        bool runs = runs_with(nodes[i], nodes[i + 1], heading);
        int cmp = tb_fraction_compare(d, least);
        if (cmp < 0) {
            best = i;
            least = d;
            best_runs = runs;
        } else if (cmp == 0 && runs && !best_runs) {
            best = i;
        }
    }
    return best;
}
