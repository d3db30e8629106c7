size_t ray_tiles(tb_point from, tb_point to, int32_t size, tb_tile *tiles,
                 size_t room) {
    tb_ray ray;
    size_t count = 0;
    tb_ray_start(from, to, size, &ray);
    while (count < room && tb_ray_next(&ray, &tiles[count]))
        count++;
    return count;
}
