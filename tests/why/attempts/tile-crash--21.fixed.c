int32_t tile_of(int32_t pixel, int32_t size) {
    if (pixel < 0) pixel -= size - 1;
    int32_t tile = pixel / size;
    return tile;
}
