typedef struct {
    tb_rect rect;
    size_t index;
} item;

void report(size_t first, size_t second); // the grader supplies this

static int by_left(const void *first, const void *second) {
    const item *a = first, *b = second;
    return (a->rect.x1 > b->rect.x1) - (a->rect.x1 < b->rect.x1);
}

// Keeps a list of the rectangles that the sweep line still crosses.
void sweep(item *items, size_t count) {
    qsort(items, count, sizeof *items, by_left);
    item *active = malloc((count + 1) * sizeof *active);
    size_t open = 0;
    for (size_t i = 0; i < count; i++) {
        size_t kept = 0, mine = items[i].index;
        for (size_t j = 0; j < open; j++) {
            if (active[j].rect.x2 < items[i].rect.x1)
                continue;
            size_t other = active[j].index;
            if (tb_rect_meets(active[j].rect, items[i].rect))
                report(mine < other ? mine : other, mine < other ? other : mine);
            active[kept++] = active[j];
        }
        active[kept] = items[i];
        open = kept + 1;
    }
    free(active);
}
