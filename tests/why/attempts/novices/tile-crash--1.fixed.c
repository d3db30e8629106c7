int32_t tile_of(int32_t pixel, int32_t size) {
    if (pixel >= 0) {
        return pixel / size;
    } else {
        // push it left first so that it rounds down
        int32_t shifted = pixel - size + 1;
        return shifted / size;
    }
}
