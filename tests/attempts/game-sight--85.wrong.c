typedef struct {
    const tb_tile *solid;
    size_t count;
    bool clear;
} search;

static bool look(tb_tile tile, void *context) {
    search *s = context;
    for (size_t i = 0; i < s->count; i++)
        if (s->solid[i].column * 1000 + s->solid[i].row == tile.column * 1000 + tile.row)
            s->clear = false;
    return s->clear;
}

bool can_see(tb_point from, tb_point to, int32_t size, const tb_tile *solid,
             size_t count) {
    search s = {solid, count, true};
    tb_ray_touch(from, to, size, look, &s);
    return s.clear;
}
