uint32_t sort_key(int32_t x) {
    int64_t moved = (int64_t)x + INT32_MAX;
    return (uint32_t)moved;
}
