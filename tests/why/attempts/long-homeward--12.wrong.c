size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    size_t best = segment;
    tb_closest near = tb_segment_closest(nodes[segment], nodes[segment + 1], p);
    for (size_t s = segment; s > 0; s--) {
        int dx = nodes[s - 1].x - p.x, dy = nodes[s - 1].y - p.y;
        if (dx * dx + dy * dy > reach * reach)
            break;
        tb_closest c = tb_segment_closest(nodes[s - 1], nodes[s], p);
        if (tb_fraction_compare(c.dist2, near.dist2) < 0) {
            near = c;
            best = s - 1;
        }
    }
    while (best != 0) {
        tb_point a = nodes[best], b = nodes[best + 1];
        int dot = (p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y);
        if (dot > 0)
            break;
        best--;
    }
    return best;
}
