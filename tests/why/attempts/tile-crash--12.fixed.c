int32_t tile_of(int32_t pixel, int32_t size) {
    int32_t q = pixel / size;
    int32_t r = pixel % size;
    if (r != 0 && pixel < 0)
        q = q - 1;
    return q;
}
