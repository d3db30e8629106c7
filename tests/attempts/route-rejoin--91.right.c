static bool is_nearest(const tb_point *nodes, size_t count, tb_point point, size_t i) {
    for (size_t k = 0; k + 1 < count; k++)
        if (tb_fraction_compare(tb_segment_closest(nodes[k], nodes[k + 1], point).dist2,
                                tb_segment_closest(nodes[i], nodes[i + 1], point).dist2) < 0)
            return false;
    return true;
}

size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading) {
    for (size_t i = 0; i + 1 < count; i++) {
        tb_i128 x = (int64_t)nodes[i + 1].x - nodes[i].x, y = (int64_t)nodes[i + 1].y - nodes[i].y;
        if (is_nearest(nodes, count, point, i) && x * heading.x + y * heading.y > 0)
            return i;
    }
    size_t first = 0;
    while (!is_nearest(nodes, count, point, first))
        first++;
    return first;
}
