static bool runs_with(tb_point a, tb_point b, tb_point heading) {
    if (heading.x == 0 || heading.y == 0)
        return heading.y > 0 && b.y > a.y;
    return ((tb_i128)b.x - a.x) * heading.x + ((tb_i128)b.y - a.y) * heading.y > 0;
}

size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading) {
    size_t best = 0;
    tb_fraction least = tb_segment_closest(nodes[0], nodes[1], point).dist2;
    for (size_t i = 1; i + 1 < count; i++) {
        tb_fraction dist2 = tb_segment_closest(nodes[i], nodes[i + 1], point).dist2;
        int order = tb_fraction_compare(dist2, least);
        bool mine = runs_with(nodes[i], nodes[i + 1], heading);
        bool theirs = runs_with(nodes[best], nodes[best + 1], heading);
        if (order < 0 || (order == 0 && mine && !theirs)) {
            best = i;
            least = dist2;
        }
    }
    return best;
}
