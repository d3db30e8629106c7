int32_t tile_of(int32_t pixel, int32_t size) {
    float exact = pixel;
    exact = exact / size;
    return (int32_t)exact;
}
