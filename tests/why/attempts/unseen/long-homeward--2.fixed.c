size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    // step 1
    size_t low = segment;
    while (low > 0) {
        long dx = nodes[low].x - p.x;
        long dy = nodes[low].y - p.y;
        if (dx * dx + dy * dy > reach * reach) break;
        low--;
    }

    // step 2
    size_t pick = low;
    tb_closest c = tb_segment_closest(nodes[low], nodes[low + 1], p);
    for (size_t i = low + 1; i <= segment; i++) {
        tb_closest other = tb_segment_closest(nodes[i], nodes[i + 1], p);
        if (tb_fraction_compare(other.dist2, c.dist2) <= 0) {
            c = other;
            pick = i;
        }
    }

    // step 3
    while (pick > 0 && c.t.num == 0) {
        pick--;
        c = tb_segment_closest(nodes[pick], nodes[pick + 1], p);
    }
    return pick;
}
