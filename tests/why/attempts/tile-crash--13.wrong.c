int32_t tile_of(int32_t pixel, int32_t size) {
    double d = pixel / size;
    d = floor(d);
    return (int32_t)d;
}
