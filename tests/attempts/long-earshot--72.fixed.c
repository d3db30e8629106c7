typedef struct {
    tb_rect box;        // around everything in this group
    size_t left, right; // where its halves are in `tree`; both 0 in a leaf
    tb_point a, b;      // in a leaf, the ends of its one segment
} group;

static int outside_by(int low, int high, int at) {
    return at < low ? low - at : at > high ? at - high : 0;
}

size_t count_heard(const group *tree, size_t at, tb_point p, int32_t radius) {
    group here = tree[at];
    int dx = outside_by(here.box.x1, here.box.x2, p.x);
    int dy = outside_by(here.box.y1, here.box.y2, p.y);
    if (dx * dx + dy * dy > radius * radius)
        return 0;
    if (here.left != 0)
        return count_heard(tree, here.left, p, radius) +
               count_heard(tree, here.right, p, radius);
    tb_fraction dist2 = tb_segment_closest(here.a, here.b, p).dist2;
    return sqrt((double)dist2.num / (double)dist2.den) <= radius;
}
