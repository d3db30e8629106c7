typedef struct {
    tb_rect box;
    size_t left, right;
    tb_point a, b;
} group;

size_t count_heard(const group *tree, size_t at, tb_point p, int32_t radius) {
    group here = tree[at];
    if (here.left != 0)
        return count_heard(tree, here.left, p, radius) +
               count_heard(tree, here.right, p, radius);
    tb_fraction dist2 = tb_segment_closest(here.a, here.b, p).dist2;
    return tb_fraction_compare(dist2, tb_fraction_of(radius * radius, 1)) <= 0;
}
