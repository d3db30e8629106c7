tb_closest closest_onward(const tb_point *nodes, size_t count, tb_point point) {
    tb_closest best = tb_segment_closest(nodes[count - 2], nodes[count - 1], point);
    best.segment = count - 2;
    for (int s = (int)count - 3; s >= 0; s--) {
        tb_closest here = tb_segment_closest(nodes[s], nodes[s + 1], point);
        here.segment = s;
        if (tb_fraction_compare(here.dist2, best.dist2) < 0)
            best = here;
    }
    return best;
}
