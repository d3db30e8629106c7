typedef struct {
    size_t first, second;
} pair;

size_t find_sunk(const tb_rect *crates, size_t count, pair *sunk) {
    size_t stored = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = i + 1; j < count; j++)
            if (tb_rect_overlap(crates[i], crates[j]).contact == TB_CONTACT_AREA)
                sunk[stored++] = (pair){i, j};
    return stored;
}
