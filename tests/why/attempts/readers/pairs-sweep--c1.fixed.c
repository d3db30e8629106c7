typedef struct {
    tb_rect rect;
    size_t index;
} item;

void report(size_t first, size_t second); // the grader supplies this

static int by_left(const void *first, const void *second) {
    const item *a = first, *b = second;
    long long gap = (long long)a->rect.x1 - b->rect.x1;
    return (gap > 0) - (gap < 0);
}

void sweep(item *items, size_t count) {
    qsort(items, count, sizeof(item), by_left);
    for (size_t i = 0; i < count; i++) {
        size_t k = i + 1;
        while (k < count && items[k].rect.x1 <= items[i].rect.x2) {
            if (tb_rect_meets(items[i].rect, items[k].rect)) {
                size_t p = items[i].index, q = items[k].index;
                report(p < q ? p : q, p < q ? q : p);
            }
            k++;
        }
    }
}
