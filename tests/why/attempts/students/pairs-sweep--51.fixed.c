typedef struct {
    tb_rect rect;
    size_t index;
} item;

void report(size_t first, size_t second); // the grader supplies this

static int by_left(const void *first, const void *second) {
    int32_t xa = ((const item *)first)->rect.x1;
    int32_t xb = ((const item *)second)->rect.x1;
    return (xa > xb) - (xa < xb);
}

void sweep(item *items, size_t count) {
    qsort(items, count, sizeof(item), by_left);
    for (size_t i = 0; i + 1 < count; i++) {
        int32_t right = items[i].rect.x2;
        size_t j = i + 1;
        while (j < count && items[j].rect.x1 <= right) {
            if (tb_rect_meets(items[i].rect, items[j].rect)) {
                size_t p = items[i].index, q = items[j].index;
                report(p < q ? p : q, p < q ? q : p);
            }
            j++;
        }
    }
}
