static bool differs(tb_tile tile, void *wanted) {
    return memcmp(&tile, wanted, sizeof tile) != 0;
}

bool touches(tb_point from, tb_point to, int32_t size, tb_tile tile) {
    return tb_ray_touch(from, to, size, differs, &tile) == TB_STOPPED;
}
