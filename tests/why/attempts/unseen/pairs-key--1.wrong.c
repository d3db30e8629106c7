uint32_t sort_key(int32_t x) {
    int64_t shifted = x;
    shifted += INT32_MAX;
    return (uint32_t)shifted;
}
