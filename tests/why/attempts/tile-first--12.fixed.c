int32_t tile_of(int32_t pixel, int32_t size) {
    double exact = pixel;
    exact = exact / size;
    return (int32_t)exact;
}
