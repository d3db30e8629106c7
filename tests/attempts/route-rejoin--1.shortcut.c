size_t rejoin(const tb_point *nodes, size_t count, tb_point point, tb_point heading) {
    tb_closest found;
    if (tb_route_closest_heading(nodes, count, point, heading, &found) != TB_OK)
        abort();
    return found.segment;
}
