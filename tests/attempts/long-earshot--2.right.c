typedef struct {
    tb_rect box;
    size_t left, right;
    tb_point a, b;
} group;

size_t count_heard(const group *tree, size_t at, tb_point p, int32_t radius) {
    tb_rect window = {p.x - radius, p.y - radius, p.x + radius, p.y + radius};
    size_t waiting[64] = {at}, count = 1, heard = 0;
    while (count > 0) {
        const group *next = &tree[waiting[--count]];
        if (!tb_rect_meets(window, next->box))
            continue;
        if (next->left) {
            waiting[count++] = next->left;
            waiting[count++] = next->right;
            continue;
        }
        tb_fraction dist2 = tb_segment_closest(next->a, next->b, p).dist2;
        heard += dist2.num <= dist2.den * (tb_u128)(radius * radius);
    }
    return heard;
}
