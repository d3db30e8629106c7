#include <math.h>

double distance(tb_point a, tb_point b) {
    double dx = a.x - b.x, dy = a.y - b.y;
    return sqrt(dx * dx + dy * dy);
}

int dot(tb_point a, tb_point b, tb_point c) {
    return (b.x - a.x) * (c.x - a.x) + (b.y - a.y) * (c.y - a.y);
}

size_t closest(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    if (segment == 0 || distance(nodes[segment], p) > reach + 0.001)
        return segment;
    size_t other = closest(nodes, segment - 1, reach, p);
    tb_fraction mine = tb_segment_closest(nodes[segment], nodes[segment + 1], p).dist2;
    tb_fraction theirs = tb_segment_closest(nodes[other], nodes[other + 1], p).dist2;
    return tb_fraction_compare(mine, theirs) <= 0 ? segment : other;
}

size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    size_t s = closest(nodes, segment, reach, p);
    fprintf(stderr, "from %zu, closest is %zu\n", segment, s);
    while (s != 0 && dot(nodes[s], nodes[s + 1], p) <= 0)
        s--;
    return s;
}
