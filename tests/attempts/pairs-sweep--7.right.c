typedef struct {
    tb_rect rect;
    size_t index;
} item;

void report(size_t first, size_t second); // the grader supplies this

static int by_left(const void *first, const void *second) {
    const item *a = first, *b = second;
    return (a->rect.x1 > b->rect.x1) - (a->rect.x1 < b->rect.x1);
}

// A heap sort by y1, and then a sweep upwards.
static void sift(item *items, size_t at, size_t count) {
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        if (child + 1 < count && items[child].rect.y1 < items[child + 1].rect.y1)
            child++;
        if (items[at].rect.y1 >= items[child].rect.y1)
            return;
        item held = items[at];
        items[at] = items[child];
        items[child] = held;
    }
}

void sweep(item *items, size_t count) {
    for (size_t i = count / 2; i-- > 0;)
        sift(items, i, count);
    for (size_t end = count; end-- > 1;) {
        item held = items[0];
        items[0] = items[end];
        items[end] = held;
        sift(items, 0, end);
    }
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count && items[j].rect.y1 <= items[i].rect.y2; j++) {
            size_t a = items[i].index, b = items[j].index;
            if (tb_rect_meets(items[i].rect, items[j].rect))
                report(a < b ? a : b, a < b ? b : a);
        }
}
