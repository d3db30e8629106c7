static tb_closest on(const tb_point *nodes, size_t i, tb_point p) {
    return tb_segment_closest(nodes[i], nodes[i + 1], p);
}

size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    size_t best = segment;
    for (size_t i = segment; i > 0; i--) {
        tb_point gate = nodes[i - 1];
        int dx = gate.x - p.x, dy = gate.y - p.y;
        if (dx * dx + dy * dy > reach * reach)
            break;
        if (tb_fraction_compare(on(nodes, i - 1, p).dist2, on(nodes, best, p).dist2) < 0)
            best = i - 1;
    }
    while (best > 0 && on(nodes, best, p).t.num == 0)
        best--;
    return best;
}
