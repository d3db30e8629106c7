typedef struct {
    tb_rect rect;
    size_t index;
} item;

void report(size_t first, size_t second); // the grader supplies this

static int by_left(const void *first, const void *second) {
    const item *a = first, *b = second;
    if (a->rect.x1 < b->rect.x1) return -1;
    if (a->rect.x1 > b->rect.x1) return 1;
    return 0;
}

void sweep(item *items, size_t count) {
    qsort(items, count, sizeof *items, by_left);
    for (size_t i = 0; i + 1 < count; i++) {
        item a = items[i];
        for (size_t j = i + 1; j < count && items[j].rect.x1 <= a.rect.x2; j++) {
            item b = items[j];
            if (b.rect.y1 > a.rect.y2 || a.rect.y1 > b.rect.y2)
                continue;
            if (a.index < b.index)
                report(a.index, b.index);
            else
                report(b.index, a.index);
        }
    }
}
