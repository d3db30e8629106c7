int32_t tile_of(int32_t pixel, int32_t size) {
    int32_t tile = 0;
    while (pixel < 0) {
        pixel += size;
        tile--;
    }
    while (pixel > size) {
        pixel -= size;
        tile++;
    }
    return tile;
}
