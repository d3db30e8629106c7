int32_t tile_of(int32_t pixel, int32_t size) {
    int32_t tiles_needed = (pixel + size) / size;
    return tiles_needed - 1;
}
