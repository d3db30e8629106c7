tb_closest closest_onward(const tb_point *nodes, size_t count, tb_point point) {
    // go backwards so the highest one keeps a tie
    int last = (int)count - 2;
    tb_closest best = tb_segment_closest(nodes[last], nodes[last + 1], point);
    best.segment = last;
    for (int i = last - 1; i >= 0; i--) {
        tb_closest c = tb_segment_closest(nodes[i], nodes[i + 1], point);
        c.segment = i;
        if (tb_fraction_compare(c.dist2, best.dist2) < 0)
            best = c;
    }
    return best;
}
