typedef struct {
    size_t first, second;
} pair;

static const tb_rect *all;

static int by_left(const void *first, const void *second) {
    int32_t a = all[*(const size_t *)first].x1, b = all[*(const size_t *)second].x1;
    return (a > b) - (a < b);
}

// A sweep of its own, in place of the library's.
size_t find_sunk(const tb_rect *crates, size_t count, pair *sunk) {
    size_t *order = malloc((count + 1) * sizeof *order), stored = 0;
    for (size_t i = 0; i < count; i++)
        order[i] = i;
    all = crates;
    qsort(order, count, sizeof *order, by_left);
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count && crates[order[j]].x1 <= crates[order[i]].x2; j++) {
            size_t a = order[i], b = order[j];
            if (tb_rect_overlap(crates[a], crates[b]).contact == TB_CONTACT_AREA)
                sunk[stored++] = a < b ? (pair){a, b} : (pair){b, a};
        }
    free(order);
    return stored;
}
