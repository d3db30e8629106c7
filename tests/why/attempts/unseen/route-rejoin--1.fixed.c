static bool runs_with(tb_point a, tb_point b, tb_point h) {
    tb_i128 dx = (tb_i128)b.x - a.x, dy = (tb_i128)b.y - a.y;
    return dx * h.x + dy * h.y > 0;
}

size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading) {
    tb_fraction dists[300];
    size_t first = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        dists[i] = tb_segment_closest(nodes[i], nodes[i + 1], point).dist2;
        if (tb_fraction_compare(dists[i], dists[first]) < 0)
            first = i;
    }
    for (size_t i = first; i + 1 < count; i++) {
        if (tb_fraction_compare(dists[i], dists[first]) == 0 &&
            runs_with(nodes[i], nodes[i + 1], heading))
            return i;
    }
    return first;
}
