static tb_fraction away(const tb_point *nodes, size_t i, tb_point point) {
    return tb_segment_closest(nodes[i], nodes[i + 1], point).dist2;
}

size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading) {
    size_t first = 0;
    for (size_t i = 1; i < count - 1; i++)
        if (tb_fraction_compare(away(nodes, i, point), away(nodes, first, point)) < 0)
            first = i;
    for (size_t i = first; i < count - 1; i++) {
        int64_t across = ((int64_t)(int32_t)((int64_t)nodes[i + 1].x - nodes[i].x)) * heading.x;
        int64_t up = ((int64_t)nodes[i + 1].y - nodes[i].y) * heading.y;
        if (across > -up &&
            tb_fraction_compare(away(nodes, i, point), away(nodes, first, point)) == 0)
            return i;
    }
    return first;
}
