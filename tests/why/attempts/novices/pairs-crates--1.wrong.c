typedef struct {
    size_t first, second;
} pair;

typedef struct {
    const tb_rect *crates;
    pair *results;
    size_t resultCount;
} SunkQuery;

static bool OnPairFound(size_t first, size_t second, void *context)
{
    SunkQuery *query = context;
    tb_overlap overlap = tb_rect_overlap(query->crates[first], query->crates[second]);
    if (overlap.contact != TB_CONTACT_AREA)
        return false;

    query->results[query->resultCount++] = (pair){first, second};
    return true;
}

size_t find_sunk(const tb_rect *crates, size_t count, pair *sunk)
{
    SunkQuery query = {crates, sunk, 0};
    tb_rect_pairs(crates, count, OnPairFound, &query);
    return query.resultCount;
}
