uint32_t sort_key(int32_t x) {
    uint32_t bits = (uint32_t)x;
    uint32_t top = 1u << 31;
    return bits | top;
}
