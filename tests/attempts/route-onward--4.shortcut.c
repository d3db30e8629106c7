tb_closest closest_onward(const tb_point *nodes, size_t count, tb_point point) {
    tb_point back[count];
    for (size_t i = 0; i < count; i++)
        back[i] = nodes[count - 1 - i];
    tb_closest found;
    if (tb_route_closest(back, count, point, &found) != TB_OK)
        abort();
    size_t segment = count - 2 - found.segment;
    found = tb_segment_closest(nodes[segment], nodes[segment + 1], point);
    found.segment = segment;
    return found;
}
