tb_closest closest_onward(const tb_point *nodes, size_t count, tb_point point) {
    tb_closest answer = tb_segment_closest(nodes[0], nodes[1], point);
    size_t k = 1;
    while (++k < count) {
        tb_point from = nodes[k - 1], to = nodes[k];
        tb_closest here = tb_segment_closest(from, to, point);
        here.segment = k - 1;
        if (tb_fraction_compare(answer.dist2, here.dist2) >= 0)
            answer = here;
    }
    return answer;
}
