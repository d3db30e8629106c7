static bool in_reach(tb_point n, tb_point p, int32_t reach) {
    long dx = n.x - p.x, dy = n.y - p.y;
    return dx * dx + dy * dy <= (long)reach * reach;
}

size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    size_t best = segment;
    tb_fraction best_d = tb_segment_closest(nodes[segment], nodes[segment + 1], p).dist2;

    size_t i = segment;
    while (i > 0 && in_reach(nodes[i - 1], p, reach)) {
        i--;
        tb_fraction d = tb_segment_closest(nodes[i], nodes[i + 1], p).dist2;
        if (tb_fraction_compare(d, best_d) < 0) {
            best_d = d;
            best = i;
        }
    }

    // keep going while she is past the end
    while (best > 0 && tb_segment_closest(nodes[best], nodes[best + 1], p).t.num == 0)
        best--;
    return best;
}
