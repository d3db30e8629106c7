tb_closest closest_onward(const tb_point *nodes, size_t count, tb_point point) {
    size_t segments = count - 1;
    tb_closest best = tb_segment_closest(nodes[0], nodes[1], point);
    for (size_t i = 1; i < segments; i++) {
        tb_closest c = tb_segment_closest(nodes[i], nodes[i + 1], point);
        int cmp = tb_fraction_compare(c.dist2, best.dist2);
        if (cmp < 0) {
            best = c;
            best.segment = i;
        } else if (cmp == 0) {
            best = c;
            best.segment = i;
        }
    }
    return best;
}
