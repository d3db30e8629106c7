static bool goes_along(tb_point from, tb_point to, tb_point h) {
    tb_i128 dx = (tb_i128)to.x - from.x;
    tb_i128 dy = (tb_i128)to.y - from.y;
    return dx * h.x + dy * h.y > 0;
}

size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading) {
    tb_fraction min = tb_segment_closest(nodes[0], nodes[1], point).dist2;
    size_t first = 0;
    for (size_t i = 1; i < count - 1; i++) {
        tb_fraction d = tb_segment_closest(nodes[i], nodes[i + 1], point).dist2;
        if (tb_fraction_compare(d, min) < 0) {
            min = d;
            first = i;
        }
    }
    for (size_t i = first; i < count - 1; i++) {
        tb_fraction d = tb_segment_closest(nodes[i], nodes[i + 1], point).dist2;
        if (tb_fraction_compare(d, min) == 0 && goes_along(nodes[i], nodes[i + 1], heading))
            return i;
    }
    return first;
}
