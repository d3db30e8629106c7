int32_t tile_of(int32_t pixel, int32_t size) {
    int t = pixel / size;
    int left_over = pixel % size;
    if (t < 0 && left_over != 0) {
        t--;
    }
    return t;
}
