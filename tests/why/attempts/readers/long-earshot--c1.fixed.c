typedef struct {
    tb_rect box;        // around everything in this group
    size_t left, right; // where its halves are in `tree`; both 0 in a leaf
    tb_point a, b;      // in a leaf, the ends of its one segment
} group;

size_t count_heard(const group *tree, size_t at, tb_point p, int32_t radius) {
    group g = tree[at];
    int dx = 0, dy = 0;
    if (p.x < g.box.x1) dx = g.box.x1 - p.x;
    else if (p.x > g.box.x2) dx = p.x - g.box.x2;
    if (p.y < g.box.y1) dy = g.box.y1 - p.y;
    else if (p.y > g.box.y2) dy = p.y - g.box.y2;
    if (dx * dx + dy * dy > radius * radius)
        return 0;
    if (g.left == 0 && g.right == 0) {
        tb_closest c = tb_segment_closest(g.a, g.b, p);
        return tb_fraction_compare(c.dist2, tb_fraction_of(radius * radius, 1)) <= 0;
    }
    return count_heard(tree, g.left, p, radius) + count_heard(tree, g.right, p, radius);
}
