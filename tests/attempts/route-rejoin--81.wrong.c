static bool runs_with(tb_point a, tb_point b, tb_point heading) {
    return ((tb_i128)b.x - a.x) * heading.x + ((tb_i128)b.y - a.y) * heading.y > 0;
}

size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading) {
    size_t tied[100] = {0}, ties = 1;
    tb_fraction least = tb_segment_closest(nodes[0], nodes[1], point).dist2;
    for (size_t i = 1; i + 1 < count; i++) {
        tb_fraction dist2 = tb_segment_closest(nodes[i], nodes[i + 1], point).dist2;
        int order = tb_fraction_compare(dist2, least);
        if (order < 0) {
            least = dist2;
            ties = 0;
        }
        if (order <= 0)
            tied[ties++] = i;
    }
    for (size_t i = 0; i < ties; i++)
        if (runs_with(nodes[tied[i]], nodes[tied[i] + 1], heading))
            return tied[i];
    return tied[0];
}
