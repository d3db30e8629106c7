int32_t tile_of(int32_t pixel, int32_t size) {
    int64_t tiles_needed = ((int64_t)pixel + size) / size;
    return tiles_needed - 1;
}
