typedef struct {
    tb_tile tiles[1024];
    size_t count;
} path;

static bool keep(tb_tile tile, void *context) {
    path *seen = context;
    seen->tiles[seen->count++] = tile;
    return true;
}

bool can_see(tb_point from, tb_point to, int32_t size, const tb_tile *solid,
             size_t count) {
    path seen = {.count = 0};
    tb_ray_touch(from, to, size, keep, &seen);
    for (size_t i = 0; i < seen.count; i++)
        for (size_t j = 0; j < count; j++)
            if (solid[j].column == seen.tiles[i].column &&
                solid[j].row == seen.tiles[i].row)
                return false;
    return true;
}
