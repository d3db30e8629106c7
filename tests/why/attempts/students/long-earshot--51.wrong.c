typedef struct {
    tb_rect box;        // around everything in this group
    size_t left, right; // where its halves are in `tree`; both 0 in a leaf
    tb_point a, b;      // in a leaf, the ends of its one segment
} group;

static int64_t outside(int64_t v, int64_t lo, int64_t hi) {
    if (v < lo) return lo - v;
    if (v > hi) return v - hi;
    return 0;
}

size_t count_heard(const group *tree, size_t at, tb_point p, int32_t radius) {
    const group *g = &tree[at];
    int64_t dx = outside(p.x, g->box.x1, g->box.x2);
    int64_t dy = outside(p.y, g->box.y1, g->box.y2);
    if (dx * dx + dy * dy >= radius * radius)
        return 0;
    if (g->left == 0 && g->right == 0) {
        tb_closest c = tb_segment_closest(g->a, g->b, p);
        tb_fraction limit = tb_fraction_of(radius, 1);
        return tb_fraction_compare(c.dist2, limit) <= 0 ? 1 : 0;
    }
    return count_heard(tree, g->left, p, radius) + count_heard(tree, g->right, p, radius);
}
