int64_t gap_to_line(int32_t at, int32_t size, bool backwards) {
    // modulo like Python's
    int64_t offset = (at % size + size) % size;
    return backwards ? offset : size - offset;
}
