int64_t gap_to_line(int32_t at, int32_t size, bool backwards) {
    int64_t tile = at / size;
    if (at < 0)
        tile = tile - 1;
    int64_t left_line = tile * size;
    int64_t right_line = left_line + size;
    if (backwards) {
        return at - left_line;
    } else {
        return right_line - at;
    }
}
