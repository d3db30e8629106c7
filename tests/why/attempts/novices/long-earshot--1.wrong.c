typedef struct {
    tb_rect box;        // around everything in this group
    size_t left, right; // where its halves are in `tree`; both 0 in a leaf
    tb_point a, b;      // in a leaf, the ends of its one segment
} group;

static int outside_by(int v, int lo, int hi) {
    if (v < lo) return lo - v;
    if (v > hi) return v - hi;
    return 0;
}

size_t count_heard(const group *tree, size_t at, tb_point p, int32_t radius) {
    group g = tree[at];
    int dx = outside_by(p.x, g.box.x1, g.box.x2);
    int dy = outside_by(p.y, g.box.y1, g.box.y2);
    if (dx * dx + dy * dy >= radius * radius)
        return 0;
    if (g.left == 0 && g.right == 0) {
        tb_closest c = tb_segment_closest(g.a, g.b, p);
        return tb_fraction_compare(c.dist2, tb_fraction_of(radius, 1)) <= 0 ? 1 : 0;
    }
    return count_heard(tree, g.left, p, radius) + count_heard(tree, g.right, p, radius);
}
