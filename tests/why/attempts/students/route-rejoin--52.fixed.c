size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading) {
    tb_fraction dist[300];
    size_t first = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        dist[i] = tb_segment_closest(nodes[i], nodes[i + 1], point).dist2;
        if (tb_fraction_compare(dist[i], dist[first]) < 0)
            first = i;
    }
    for (size_t i = first; i + 1 < count; i++) {
        if (tb_fraction_compare(dist[i], dist[first]) != 0)
            continue;
        tb_i128 dx = (tb_i128)nodes[i + 1].x - nodes[i].x;
        tb_i128 dy = (tb_i128)nodes[i + 1].y - nodes[i].y;
        if (dx == 0 && dy == 0)
            continue;
        if (dx * heading.x + dy * heading.y > 0)
            return i;
    }
    return first;
}
