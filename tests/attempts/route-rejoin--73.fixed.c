size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading) {
    size_t best = 0;
    tb_fraction least = {0};
    tb_i128 best_dot = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        tb_point a = nodes[i], b = nodes[i + 1];
        tb_fraction dist2 = tb_segment_closest(a, b, point).dist2;
        tb_i128 dot = ((tb_i128)b.x - a.x) * heading.x + ((tb_i128)b.y - a.y) * heading.y;
        int order = i == 0 ? -1 : tb_fraction_compare(dist2, least);
        if (order < 0 || (order == 0 && dot > 0 && best_dot <= 0)) {
            best = i;
            least = dist2;
            best_dot = dot;
        }
    }
    return best;
}
