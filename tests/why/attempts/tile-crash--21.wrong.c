int32_t tile_of(int32_t pixel, int32_t size) {
    int32_t tile = pixel / size;
    return tile;
}
