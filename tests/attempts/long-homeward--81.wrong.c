static int64_t dot(tb_point a, tb_point b, tb_point c, tb_point d) {
    return (int64_t)(b.x - a.x) * (d.x - c.x) + (int64_t)(b.y - a.y) * (d.y - c.y);
}

static tb_fraction away(const tb_point *nodes, size_t i, tb_point p) {
    return tb_segment_closest(nodes[i], nodes[i + 1], p).dist2;
}

size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    size_t best = segment, open[64], opened = 0;
    for (size_t i = segment; i > 0; i--) {
        open[opened++] = i;
        if (dot(nodes[i], p, nodes[i], p) > (int64_t)reach * reach)
            break;
        if (tb_fraction_compare(away(nodes, i - 1, p), away(nodes, best, p)) < 0)
            best = i - 1;
    }
    while (best > 0 && dot(nodes[best], p, nodes[best + 1], nodes[best]) >= 0)
        best--;
    return best;
}
