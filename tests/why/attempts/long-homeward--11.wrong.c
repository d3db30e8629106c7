static int64_t d2(tb_point a, tb_point b) {
    int64_t x = a.x - b.x, y = a.y - b.y;
    return x * x + y * y;
}
size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    size_t low = segment;
    while (low > 0 && d2(nodes[low], p) <= (int64_t)reach * reach)
        low--;
    size_t best = low;
    tb_fraction least = tb_segment_closest(nodes[low], nodes[low + 1], p).dist2;
    for (size_t i = low + 1; i <= segment; i++) {
        tb_fraction d = tb_segment_closest(nodes[i], nodes[i + 1], p).dist2;
        if (tb_fraction_compare(d, least) <= 0) {
            least = d;
            best = i;
        }
    }
    if (best > 0 && tb_segment_closest(nodes[best], nodes[best + 1], p).t.num == 0)
        best--;
    return best;
}
