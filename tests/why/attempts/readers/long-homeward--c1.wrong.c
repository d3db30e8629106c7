static bool near(tb_point n, tb_point p, int r) {
    return (n.x - p.x) * (n.x - p.x) + (n.y - p.y) * (n.y - p.y) <= r * r;
}

size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    size_t low = segment;
    while (low > 0 && near(nodes[low], p, reach))
        low--;
    size_t pick = low;
    for (size_t i = low + 1; i <= segment; i++) {
        tb_closest mine = tb_segment_closest(nodes[i], nodes[i + 1], p);
        tb_closest old = tb_segment_closest(nodes[pick], nodes[pick + 1], p);
        if (tb_fraction_compare(mine.dist2, old.dist2) <= 0)
            pick = i;
    }
    if (pick > 0 && tb_segment_closest(nodes[pick], nodes[pick + 1], p).t.num == 0)
        pick--;
    return pick;
}
