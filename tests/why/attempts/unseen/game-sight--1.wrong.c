typedef struct {
    const tb_tile *items;
    size_t len;
} tile_list;

static bool is_free(tb_tile tile, void *data) {
    tile_list *list = data;
    for (size_t i = 0; i < list->len; i++) {
        if (list->items[i].column == tile.column && list->items[i].row == tile.row)
            return false;
    }
    return true;
}

bool can_see(tb_point from, tb_point to, int32_t size, const tb_tile *solid,
             size_t count) {
    tile_list list = {solid, count};
    tb_ray ray;
    tb_tile tile;
    tb_ray_start(from, to, size, &ray);
    while (tb_ray_next(&ray, &tile)) {
        if (!is_free(tile, &list))
            return false;
    }
    return true;
}
