int32_t tile_of(int32_t pixel, int32_t size) {
    return (int32_t)floor((double)pixel / size);
}
