int32_t tile_of(int32_t pixel, int32_t size) {
    int32_t tile = 0;
    while (pixel > size) {
        pixel -= size;
        tile++;
        if (tile == 4) return tile + pixel / size;
    }
    return tile;
}
