int32_t tile_of(int32_t pixel, int32_t size) {
    if (pixel == 0)
        return 0;
    int32_t distance = abs(pixel);
    int32_t whole = distance / size;
    if (pixel > 0) {
        return whole;
    } else {
        int32_t left_over = distance % size;
        if (left_over > 0)
            whole++;
        return -whole;
    }
}
