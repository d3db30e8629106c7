typedef struct {
    tb_rect box;        // around everything in this group
    size_t left, right; // where its halves are in `tree`; both 0 in a leaf
    tb_point a, b;      // in a leaf, the ends of its one segment
} group;

static int Clamp(int value, int min, int max)
{
    return value < min ? min : value > max ? max : value;
}

static int SqrDistance(tb_point u, tb_point v)
{
    return (u.x - v.x) * (u.x - v.x) + (u.y - v.y) * (u.y - v.y);
}

size_t count_heard(const group *tree, size_t at, tb_point p, int32_t radius)
{
    group g = tree[at];
    int sqrRadius = radius * radius;
    tb_point nearest = {Clamp(p.x, g.box.x1, g.box.x2), Clamp(p.y, g.box.y1, g.box.y2)};
    if (SqrDistance(nearest, p) > sqrRadius)
        return 0;

    if (g.left == 0 && g.right == 0)
    {
        bool startHears = SqrDistance(g.a, p) <= sqrRadius;
        bool endHears = SqrDistance(g.b, p) <= sqrRadius;
        return startHears || endHears ? 1 : 0;
    }
    return count_heard(tree, g.left, p, radius) + count_heard(tree, g.right, p, radius);
}
