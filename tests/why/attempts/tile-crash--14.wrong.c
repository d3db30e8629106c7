int32_t tile_of(int32_t pixel, int32_t size) {
    int32_t tile = 0;
    int32_t left = 0;
    while (left + size <= pixel) {
        left += size;
        tile++;
    }
    while (left > pixel) {
        left += size;
        tile--;
    }
    return tile;
}
