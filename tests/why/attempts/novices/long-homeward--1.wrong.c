size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    size_t best = segment;
    tb_closest spot = tb_segment_closest(nodes[segment], nodes[segment + 1], p);

    for (size_t i = segment; i > 0; i--) {
        int dx = nodes[i].x - p.x, dy = nodes[i].y - p.y;
        if (dx * dx + dy * dy > reach * reach)
            continue;
        tb_closest other = tb_segment_closest(nodes[i - 1], nodes[i], p);
        if (tb_fraction_compare(other.dist2, spot.dist2) < 0) {
            spot = other;
            best = i - 1;
        }
    }

    while (best > 0 && spot.t.num == 0) {
        best--;
        spot = tb_segment_closest(nodes[best], nodes[best + 1], p);
    }
    return best;
}
