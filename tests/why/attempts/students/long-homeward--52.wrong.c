#define SQ(v) ((int64_t)(v) * (v))

static bool passed(tb_point start, tb_point end, tb_point p) {
    int64_t dot = (int64_t)(p.x - end.x) * (end.x - start.x) +
                  (int64_t)(p.y - end.y) * (end.y - start.y);
    return dot >= 0;
}

size_t follow_home(const tb_point *nodes, size_t segment, int32_t reach, tb_point p) {
    int low = (int)segment;
    while (low > 0 && SQ(nodes[low].x - p.x) + SQ(nodes[low].y - p.y) <= SQ(reach))
        low--;

    int pick = low;
    for (int s = low + 1; s <= (int)segment; s++) {
        tb_closest mine = tb_segment_closest(nodes[s], nodes[s + 1], p);
        tb_closest old = tb_segment_closest(nodes[pick], nodes[pick + 1], p);
        if (tb_fraction_compare(mine.dist2, old.dist2) < 0)
            pick = s;
    }

    if (pick > 0 && passed(nodes[pick + 1], nodes[pick], p))
        pick--;
    return (size_t)pick;
}
