tb_closest closest_onward(const tb_point *nodes, size_t count, tb_point point) {
    tb_closest best = tb_segment_closest(nodes[0], nodes[1], point);
    for (size_t i = 1; i + 1 < count; i++) {
        tb_closest next = tb_segment_closest(nodes[i], nodes[i + 1], point);
        next.segment = i;
        int order = tb_fraction_compare(next.t, best.t);
        if (order <= 0)
            best = next;
    }
    return best;
}
