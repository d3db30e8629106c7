int32_t tile_of(int32_t pixel, int32_t size) {
    if (pixel >= 0)
        return pixel / size;
    int32_t back = -pixel - 1;
    return -(back / size) - 1;
}
