static long dot(tb_point from, tb_point u, tb_point v) {
    return (long)(u.x - from.x) * (v.x - from.x) + (long)(u.y - from.y) * (v.y - from.y);
}

static tb_fraction dist_to(const tb_point *nodes, size_t seg, tb_point p) {
    return tb_segment_closest(nodes[seg], nodes[seg + 1], p).dist2;
}

size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    // step 1
    size_t low = segment;
    while (low > 0 && dot(nodes[low], p, p) <= (long)reach * reach)
        low--;

    // step 2
    size_t pick = low;
    for (size_t k = low + 1; k <= segment; k++)
        if (tb_fraction_compare(dist_to(nodes, k, p), dist_to(nodes, pick, p)) <= 0)
            pick = k;

    // step 3
    while (pick > 0 && dot(nodes[pick], nodes[pick + 1], p) <= 0)
        pick--;
    return pick;
}
