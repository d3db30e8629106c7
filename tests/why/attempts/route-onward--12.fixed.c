tb_closest closest_onward(const tb_point *nodes, size_t count, tb_point point) {
    tb_closest best;
    bool have = false;
    for (size_t i = count - 1; i > 0; i--) {
        tb_closest here = tb_segment_closest(nodes[i - 1], nodes[i], point);
        here.segment = i - 1;
        if (!have || tb_fraction_compare(here.dist2, best.dist2) < 0) {
            best = here;
            have = true;
        }
    }
    return best;
}
