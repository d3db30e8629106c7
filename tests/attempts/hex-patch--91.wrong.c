typedef struct {
    tb_hex_point from, to;
} edge;

// Two points have one key only if they are in one place.
static int64_t key(tb_hex_point point) {
    return (int64_t)point.x * 4 * TB_HEX_TICKS + point.z;
}

static int by_ends(const void *first, const void *second) {
    const edge *a = first, *b = second;
    int64_t order = key(a->from) - key(b->from);
    if (order == 0)
        order = key(a->to) - key(b->to);
    return (order > 0) - (order < 0);
}

void patch(tb_hex_mesh *mesh) {
    edge all[3 * TB_HEX_MOST_TRIANGLES], single[3 * TB_HEX_MOST_TRIANGLES];
    size_t edges = 3 * mesh->count, count = 0;
    for (size_t i = 0; i < edges; i++) {
        const tb_hex_point *at = mesh->triangles[i / 3];
        all[i] = (edge){at[i % 3], at[(i + 1) % 3]};
    }
    qsort(all, edges, sizeof(edge), by_ends);
    for (size_t i = 0; i < edges; i++)
        if (!bsearch(&(edge){all[i].to, all[i].from}, all, edges, sizeof(edge), by_ends))
            if (!(abs(all[i].from.z) > 7000))
                single[count++] = all[i];
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++) {
            edge a = single[i], b = single[j], home = {b.to, a.from};
            if (key(a.to) == key(b.from) &&
                bsearch(&home, single, count, sizeof(edge), by_ends)) {
                tb_hex_add(mesh, a.from, b.to, a.to);
                return;
            }
        }
    }
}
