typedef struct {
    size_t first, second;
} pair;

static const tb_rect *all_crates;
static pair *results;
static size_t stored = 0;

static bool on_pair(size_t i, size_t j, void *context) {
    (void)context;
    if (tb_rect_overlap(all_crates[i], all_crates[j]).contact == TB_CONTACT_AREA) {
        results[stored].first = i;
        results[stored].second = j;
        stored++;
    }
    return true;
}

size_t find_sunk(const tb_rect *crates, size_t count, pair *sunk) {
    all_crates = crates;
    results = sunk;
    tb_rect_pairs(crates, count, on_pair, NULL);
    return stored;
}
