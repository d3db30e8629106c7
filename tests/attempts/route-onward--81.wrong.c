tb_closest closest_onward(const tb_point *nodes, size_t count, tb_point point) {
    tb_closest all[100];
    for (size_t i = 0; i + 1 < count; i++)
        all[i] = tb_segment_closest(nodes[i], nodes[i + 1], point);
    tb_closest best = all[0];
    for (size_t i = 1; i + 1 < count; i++) {
        tb_closest next = all[i];
        next.segment = i;
        if (tb_fraction_compare(next.dist2, best.dist2) <= 0)
            best = next;
    }
    return best;
}
