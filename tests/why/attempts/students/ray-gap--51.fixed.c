int64_t gap_to_line(int32_t at, int32_t size, bool backwards) {
    int32_t offset = ((int64_t)(at % size) + size) % size;
    if (backwards)
        return offset;
    return size - offset;
}
