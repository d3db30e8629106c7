tb_closest closest_onward(const tb_point *nodes, size_t count, tb_point point)
{
    tb_closest best = tb_segment_closest(nodes[0], nodes[1], point);
    for (size_t i = 1; i < count - 1; i++)
    {
        tb_point start = nodes[i];
        tb_point end = nodes[i + 1];

        tb_closest current = tb_segment_closest(start, end, point);
        current.segment = i;
        if (tb_fraction_compare(current.dist2, best.dist2) <= 0)
            best = current;
    }
    return best;
}
