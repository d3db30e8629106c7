typedef struct { tb_rect rect; size_t index; } item;
void report(size_t first, size_t second);
static int by_left(const void *first, const void *second) {
    const item *a = first, *b = second;
    if (a->rect.x1 < b->rect.x1) return -1;
    if (a->rect.x1 > b->rect.x1) return 1;
    return 0;
}
void sweep(item *items, size_t count) {
    qsort(items, count, sizeof *items, by_left);
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count && items[j].rect.x1 <= items[i].rect.x2; j++) {
            if (items[j].rect.y1 > items[i].rect.y2 || items[i].rect.y1 > items[j].rect.y2)
                break;
            size_t p = items[i].index, q = items[j].index;
            report(p < q ? p : q, p < q ? q : p);
        }
    }
}
